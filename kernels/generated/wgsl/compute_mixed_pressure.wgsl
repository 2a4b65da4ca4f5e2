@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(38) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(39) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(41) var<storage, read> wall_particles_: array<u32>;
@group(0) @binding(42) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(45) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(46) var<storage, read_write> pressure_point_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		if (v6 == 0u) {
			let v7 = signature_[21u].x;
			state_[v7 + 1u].y = 0u;
		}
		let v8 = signature_[23u].z;
		var v9 = u32();
		var v10 = u32();
		var v11 = true;
		if (v8 != 0u) {
			var v12 = u32();
			var v13 = u32();
			var v14 = true;
			if (v6 >= v8) {
				let v15 = (v6 - v8);
				let v16 = signature_[21u].x;
				let v17 = state_[v16];
				var v18 = 4294967295u;
				if (v15 < v17.x) {
					let v19 = signature_[20u].x;
					let v20 = v19 + v15;
					let v21 = nearest_walls_[v20];
					let v22 = bitcast<f32>(v21.x);
					let v23 = bitcast<f32>(v21.y);
					let v24 = bitcast<f32>(v21.z);
					v18 = select(4294967295u, v15, ((((v22 * v22) + (v23 * v23)) + (v24 * v24)) == 0f));
				}
				v12 = v18;
				v13 = v16;
				v14 = false;
			}
			var v25 = v12;
			var v26 = v13;
			if v14 {
				let v27 = signature_[21u].x;
				let v28 = state_[v27 + 2u];
				var v29 = 4294967295u;
				if (v6 < v28.x) {
					let v30 = signature_[20u].z;
					let v31 = v30 * 4u + v6;
					let v32 = wall_particles_[v31];
					v29 = v32;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v33 = v10;
		var v34 = v9;
		if v11 {
			let v35 = signature_[21u].x;
			v33 = v35;
			v34 = v6;
		}
		let v36 = state_[v33];
		if (v34 < v36.x) {
			let v37 = signature_[18u].x;
			let v38 = v37 + v34;
			let v39 = point_[v38];
			let v40 = bitcast<f32>(v39.x);
			let v41 = bitcast<f32>(v39.y);
			let v42 = bitcast<f32>(v39.z);
			let v43 = signature_[21u].z;
			let v44 = v43 + v34;
			let v45 = motion_[v44];
			let v46 = signature_[19u].x;
			let v47 = (signature_[19u].y == 0u);
			let v48 = (!v47);
			var v49 = true;
			if (!select(v47, true, (v45.w < 3221225472u))) {
				let v50 = signature_[22u].z;
				let v51 = v50 * 4u + v34;
				compression_[v51] = 0u;
				v49 = false;
			}
			var v52 = 0f;
			if v49 {
				let v53 = signature_[9u].z;
				let v54 = v53 + ((v45.w >> 24u) & 15u) * 5u;
				var v55 = f32();
				var v56 = true;
				if (materials_[v54 + 4u].x != 0u) {
					let v57 = signature_[18u].z;
					let v58 = v57 + v34;
					let v59 = grain_[v58];
					let v60 = signature_[22u].x;
					let v61 = v60 * 2u + v34;
					density_state_[v61] = vec2u(1065353216u, 0u);
					v55 = (-f32((((v59.w >> 8u) & 255u) + 1u)));
					v56 = false;
				}
				var v62 = v55;
				if v56 {
					let v63 = bitcast<f32>(signature_[0u].z);
					let v64 = (v63 * 4.6f);
					let v65 = (1f / v64);
					let v66 = signature_[15u].x;
					let v67 = v66 * 4u + v34;
					let v68 = neighbor_count_[v67];
					let v69 = select(v68, 0u, (v68 == 4294967295u));
					let v70 = signature_[14u].z;
					let v71 = v70 + v34;
					var v72 = 0f;
					if (v69 != 0u) {
						let v73 = neighbors_[v71 * 4u + 3u];
						let v74 = neighbors_[v71 * 4u + 2u];
						let v75 = neighbors_[v71 * 4u + 1u];
						let v76 = neighbors_[v71 * 4u];
						let v77 = signature_[16u].x;
						var v78 = v73;
						var v79 = v74;
						var v80 = v75;
						var v81 = v76;
						var v82 = 0u;
						var v83 = 0f;
						var v84 = f32();
						loop {
							let v85 = v78;
							let v86 = v79;
							let v87 = v80;
							let v88 = v81;
							let v89 = v82;
							let v90 = v83;
							let v91 = (v89 + 4u);
							let v92 = (v91 < v69);
							let v93 = (!v92);
							var v94 = v88;
							var v95 = v87;
							var v96 = v86;
							var v97 = v85;
							if v92 {
								let v98 = v71 + (((v89 >> 2u) + 1u) * v77);
								let v99 = neighbors_[v98 * 4u];
								let v100 = neighbors_[v98 * 4u + 1u];
								let v101 = neighbors_[v98 * 4u + 2u];
								let v102 = neighbors_[v98 * 4u + 3u];
								v94 = v99;
								v95 = v100;
								v96 = v101;
								v97 = v102;
							}
							let v103 = v37 + v88;
							let v104 = point_[v103];
							let v105 = (bitcast<f32>(v104.x) - v40);
							let v106 = (bitcast<f32>(v104.y) - v41);
							let v107 = (bitcast<f32>(v104.z) - v42);
							let v108 = max((1f - (v65 * sqrt((((v105 * v105) + (v106 * v106)) + (v107 * v107))))), 0f);
							let v109 = (1f - (v108 * 2f));
							let v110 = ((v109 * ((v109 * ((v109 * ((v109 * ((v109 * ((v109 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
							let v111 = v43 + v88;
							let v112 = motion_[v111];
							let v113 = v53 + ((v112.w >> 24u) & 15u) * 5u;
							let v114 = v37 + v87;
							let v115 = point_[v114];
							let v116 = (bitcast<f32>(v115.x) - v40);
							let v117 = (bitcast<f32>(v115.y) - v41);
							let v118 = (bitcast<f32>(v115.z) - v42);
							let v119 = max((1f - (v65 * sqrt((((v116 * v116) + (v117 * v117)) + (v118 * v118))))), 0f);
							let v120 = (1f - (v119 * 2f));
							let v121 = ((v120 * ((v120 * ((v120 * ((v120 * ((v120 * ((v120 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
							let v122 = v43 + v87;
							let v123 = motion_[v122];
							let v124 = v53 + ((v123.w >> 24u) & 15u) * 5u;
							let v125 = ((v90 + (bitcast<f32>(materials_[v113].x) * ((v108 * (v108 * v108)) * ((v109 * v110) + 1.4623327f)))) + (bitcast<f32>(materials_[v124].x) * ((v119 * (v119 * v119)) * ((v120 * v121) + 1.4623327f))));
							let v126 = v37 + v86;
							let v127 = point_[v126];
							let v128 = (bitcast<f32>(v127.x) - v40);
							let v129 = (bitcast<f32>(v127.y) - v41);
							let v130 = (bitcast<f32>(v127.z) - v42);
							let v131 = max((1f - (v65 * sqrt((((v128 * v128) + (v129 * v129)) + (v130 * v130))))), 0f);
							let v132 = (1f - (v131 * 2f));
							let v133 = ((v132 * ((v132 * ((v132 * ((v132 * ((v132 * ((v132 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
							let v134 = v43 + v86;
							let v135 = motion_[v134];
							let v136 = v53 + ((v135.w >> 24u) & 15u) * 5u;
							let v137 = v37 + v85;
							let v138 = point_[v137];
							let v139 = (bitcast<f32>(v138.x) - v40);
							let v140 = (bitcast<f32>(v138.y) - v41);
							let v141 = (bitcast<f32>(v138.z) - v42);
							let v142 = max((1f - (v65 * sqrt((((v139 * v139) + (v140 * v140)) + (v141 * v141))))), 0f);
							let v143 = (1f - (v142 * 2f));
							let v144 = ((v143 * ((v143 * ((v143 * ((v143 * ((v143 * ((v143 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
							let v145 = v43 + v85;
							let v146 = motion_[v145];
							let v147 = v53 + ((v146.w >> 24u) & 15u) * 5u;
							let v148 = ((v125 + (bitcast<f32>(materials_[v136].x) * ((v131 * (v131 * v131)) * ((v132 * v133) + 1.4623327f)))) + (bitcast<f32>(materials_[v147].x) * ((v142 * (v142 * v142)) * ((v143 * v144) + 1.4623327f))));
							if v93 {
								v84 = v148;
								break;
							}
							else {
								v78 = v97;
								v79 = v96;
								v80 = v95;
								v81 = v94;
								v82 = v91;
								v83 = v148;
								continue;
							}
						}
						v72 = v84;
					}
					let v149 = ((((1f - f32(((0u - v69) & 3u))) * 0.9999999f) + v72) * 0.27670762f);
					let v150 = min((f32(v69) / 22f), 1f);
					let v151 = (v63 * 3.2f);
					var v152 = 0f;
					var v153 = 0f;
					var v154 = 0f;
					var v155 = 0f;
					var v156 = 0f;
					var v157 = 0f;
					var v158 = 0f;
					var v159 = 0f;
					var v160 = 0f;
					var v161 = 0f;
					var v162 = 0f;
					var v163 = 0f;
					var v164 = 0u;
					if (signature_[8u].x != 0u) {
						let v165 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v166 = bitcast<f32>(signature_[6u].x);
						let v167 = bitcast<f32>(signature_[6u].y);
						let v168 = bitcast<f32>(signature_[6u].z);
						let v169 = (((v166 * v166) + (v167 * v167)) + (v168 * v168));
						var v170 = f32();
						var v171 = f32();
						var v172 = f32();
						var v173 = f32();
						var v174 = f32();
						var v175 = f32();
						var v176 = f32();
						var v177 = f32();
						var v178 = f32();
						var v179 = true;
						if (!((abs(v165) * v169) < 1e-20f)) {
							let v180 = sqrt(v169);
							let v181 = (v180 * (-v165));
							let v182 = (1f / v180);
							let v183 = (v166 * v182);
							let v184 = (v167 * v182);
							let v185 = (v168 * v182);
							let v186 = (abs(v181) < 0.03f);
							var v187 = f32();
							var v188 = true;
							if (!v186) {
								v187 = sin(v181);
								v188 = false;
							}
							var v189 = v187;
							if v188 {
								v189 = (v181 * (1f - ((v181 * v181) / 6f)));
							}
							let v190 = select((1f - cos(v181)), (v181 * (v189 * 0.5f)), v186);
							let v191 = bitcast<f32>(signature_[2u].y);
							let v192 = bitcast<f32>(signature_[2u].z);
							let v193 = bitcast<f32>(signature_[2u].w);
							let v194 = ((v184 * v193) - (v185 * v192));
							let v195 = ((v185 * v191) - (v183 * v193));
							let v196 = ((v183 * v192) - (v184 * v191));
							let v197 = bitcast<f32>(signature_[3u].x);
							let v198 = bitcast<f32>(signature_[3u].y);
							let v199 = bitcast<f32>(signature_[3u].z);
							let v200 = ((v184 * v199) - (v185 * v198));
							let v201 = ((v185 * v197) - (v183 * v199));
							let v202 = ((v183 * v198) - (v184 * v197));
							let v203 = bitcast<f32>(signature_[3u].w);
							let v204 = bitcast<f32>(signature_[4u].x);
							let v205 = bitcast<f32>(signature_[4u].y);
							let v206 = ((v184 * v205) - (v185 * v204));
							let v207 = ((v185 * v203) - (v183 * v205));
							let v208 = ((v183 * v204) - (v184 * v203));
							v170 = ((v205 + (v189 * v208)) + (v190 * ((v183 * v207) - (v184 * v206))));
							v171 = ((v204 + (v189 * v207)) + (v190 * ((v185 * v206) - (v183 * v208))));
							v172 = ((v203 + (v189 * v206)) + (v190 * ((v184 * v208) - (v185 * v207))));
							v173 = ((v199 + (v189 * v202)) + (v190 * ((v183 * v201) - (v184 * v200))));
							v174 = ((v198 + (v189 * v201)) + (v190 * ((v185 * v200) - (v183 * v202))));
							v175 = ((v197 + (v189 * v200)) + (v190 * ((v184 * v202) - (v185 * v201))));
							v176 = ((v191 + (v189 * v194)) + (v190 * ((v184 * v196) - (v185 * v195))));
							v177 = ((v192 + (v189 * v195)) + (v190 * ((v185 * v194) - (v183 * v196))));
							v178 = ((v193 + (v189 * v196)) + (v190 * ((v183 * v195) - (v184 * v194))));
							v179 = false;
						}
						var v209 = v178;
						var v210 = v177;
						var v211 = v176;
						var v212 = v175;
						var v213 = v174;
						var v214 = v173;
						var v215 = v172;
						var v216 = v171;
						var v217 = v170;
						if v179 {
							v209 = bitcast<f32>(signature_[2u].w);
							v210 = bitcast<f32>(signature_[2u].z);
							v211 = bitcast<f32>(signature_[2u].y);
							v212 = bitcast<f32>(signature_[3u].x);
							v213 = bitcast<f32>(signature_[3u].y);
							v214 = bitcast<f32>(signature_[3u].z);
							v215 = bitcast<f32>(signature_[3u].w);
							v216 = bitcast<f32>(signature_[4u].x);
							v217 = bitcast<f32>(signature_[4u].y);
						}
						let v218 = (v40 - (bitcast<f32>(signature_[4u].z) - (v165 * bitcast<f32>(signature_[5u].y))));
						let v219 = (v41 - (bitcast<f32>(signature_[4u].w) - (v165 * bitcast<f32>(signature_[5u].z))));
						let v220 = (v42 - (bitcast<f32>(signature_[5u].x) - (v165 * bitcast<f32>(signature_[5u].w))));
						let v221 = (((v211 * v218) + (v210 * v219)) + (v209 * v220));
						let v222 = (((v212 * v218) + (v213 * v219)) + (v214 * v220));
						let v223 = (((v215 * v218) + (v216 * v219)) + (v217 * v220));
						let v224 = (bitcast<f32>(signature_[6u].w) - v151);
						let v225 = (bitcast<f32>(signature_[7u].x) - v151);
						let v226 = (bitcast<f32>(signature_[7u].y) - v151);
						let v227 = ((((select(0u, 2u, (v222 > v225)) | u32((v222 < (-v225)))) << 2u) | (select(0u, 2u, (v221 > v224)) | u32((v221 < (-v224))))) | ((select(0u, 2u, (v223 > v226)) | u32((v223 < (-v226)))) << 4u));
						v152 = v211;
						v153 = v210;
						v154 = v209;
						v155 = v212;
						v156 = v213;
						v157 = v214;
						v158 = v215;
						v159 = v216;
						v160 = v217;
						v161 = v221;
						v162 = v222;
						v163 = v223;
						v164 = v227;
					}
					var v228 = 0u;
					var v229 = 0u;
					var v230 = 0u;
					if v48 {
						let v231 = v46 * 2u + v34;
						let v232 = signature_[19u].z;
						let v233 = v232 + v34 * 2u;
						let v234 = nearby_[v231];
						v228 = v234.x;
						v229 = signature_[16u].x;
						v230 = v233;
					}
					var v235 = false;
					var v236 = v149;
					if ((v228 | v164) != 0u) {
						var v237 = 0u;
						if (v164 != 0u) {
							let v238 = bitcast<f32>(signature_[6u].w);
							let v239 = bitcast<f32>(signature_[7u].x);
							let v240 = bitcast<f32>(signature_[7u].y);
							var v241 = v164;
							var v242 = 0u;
							var v243 = u32();
							loop {
								let v244 = v241;
								let v245 = v242;
								let v246 = countTrailingZeros(v244);
								let v247 = select(0f, 1f, (v246 < 2u));
								let v248 = select(0f, 1f, ((v246 & 30u) == 2u));
								let v249 = select(0f, 1f, (v246 > 3u));
								let v250 = ((v246 & 1u) == 0u);
								let v251 = select((-v249), v249, v250);
								let v252 = select((-v248), v248, v250);
								let v253 = select((-v247), v247, v250);
								let v254 = (((v240 * v249) + ((v238 * v247) + (v239 * v248))) + ((v163 * v251) + ((v161 * v253) + (v162 * v252))));
								let v255 = ((v158 * v251) + ((v152 * v253) + (v155 * v252)));
								let v256 = ((v159 * v251) + ((v153 * v253) + (v156 * v252)));
								let v257 = ((v160 * v251) + ((v154 * v253) + (v157 * v252)));
								var v258 = 0u;
								if (v245 != 0u) {
									var v259 = v245;
									var v260 = u32();
									loop {
										let v261 = v259;
										let v262 = (v261 + 4294967295u);
										let v263 = v262 * 2u;
										let v264 = stack[v263 * 4u + 4u];
										var v265 = v261;
										var v266 = true;
										if (bitcast<f32>(v264) > v254) {
											if (v261 < 5u) {
												let v267 = v261 * 2u;
												let v268 = stack[v263 * 4u + 1u];
												let v269 = stack[v263 * 4u + 2u];
												let v270 = stack[v263 * 4u + 3u];
												let v271 = stack[v263 * 4u + 4u];
												let v272 = stack[v263 * 4u + 5u];
												let v273 = stack[v263 * 4u + 6u];
												let v274 = stack[v263 * 4u + 7u];
												let v275 = stack[v263 * 4u + 8u];
												stack[v267 * 4u + 1u] = v268;
												stack[v267 * 4u + 2u] = v269;
												stack[v267 * 4u + 3u] = v270;
												stack[v267 * 4u + 4u] = v271;
												stack[v267 * 4u + 5u] = v272;
												stack[v267 * 4u + 6u] = v273;
												stack[v267 * 4u + 7u] = v274;
												stack[v267 * 4u + 8u] = v275;
											}
											v265 = 0u;
											v266 = (v262 == 0u);
										}
										if v266 {
											v260 = v265;
											break;
										}
										else {
											v259 = v262;
											continue;
										}
									}
									v258 = v260;
								}
								if (v258 < 5u) {
									let v276 = v258 * 2u;
									stack[v276 * 4u + 1u] = bitcast<u32>(v255);
									stack[v276 * 4u + 2u] = bitcast<u32>(v256);
									stack[v276 * 4u + 3u] = bitcast<u32>(v257);
									stack[v276 * 4u + 4u] = bitcast<u32>(v254);
									stack[v276 * 4u + 5u] = 1065353216u;
									stack[v276 * 4u + 6u] = 4294967295u;
									let v277 = stack[v276 * 4u + 7u];
									stack[v276 * 4u + 7u] = ((v277 & ~(255u << 0u)) | (u32(0u) << 0u));
									let v278 = stack[v276 * 4u + 7u];
									stack[v276 * 4u + 7u] = ((v278 & ~(255u << 8u)) | (u32(0u) << 8u));
									stack[v276 * 4u + 8u] = 2137108966u;
								}
								let v279 = (min(v245, 4u) + 1u);
								let v280 = ((v244 + 4294967295u) & v244);
								if (v280 == 0u) {
									v243 = v279;
									break;
								}
								else {
									v241 = v280;
									v242 = v279;
									continue;
								}
							}
							v237 = v243;
						}
						var v281 = v237;
						if (v228 != 0u) {
							let v282 = (v228 != 1u);
							let v283 = signature_[12u].z;
							var v284 = 0u;
							var v285 = v237;
							var v286 = u32();
							loop {
								let v287 = v284;
								let v288 = v285;
								let v289 = v230 + (v287 * v229) * 2u;
								let v290 = contacts_[v289];
								let v291 = bitcast<f32>(v290.x);
								let v292 = bitcast<f32>(v290.y);
								let v293 = bitcast<f32>(v290.z);
								let v294 = bitcast<f32>(v290.w);
								let v295 = contacts_[v289 + 1u];
								let v296 = bitcast<f32>(v295.x);
								let v297 = bitcast<f32>(v295.y);
								let v298 = bitcast<f32>(v295.z);
								var v299 = 0f;
								if v282 {
									let v300 = v283 + v295.w * 25u;
									let v301 = colliders_[v300 + 24u];
									v299 = ((bitcast<f32>(v301.y) + bitcast<f32>(v301.z)) + bitcast<f32>(v301.w));
								}
								let v302 = (((v296 * v296) + (v297 * v297)) + (v298 * v298));
								let v303 = (((v291 * v296) + (v292 * v297)) + (v293 * v298));
								let v304 = select(3e+38f, v299, (v299 > 0f));
								let v305 = u32((v302 > 0f));
								let v306 = u32(((v303 < 0f) & ((v303 * v303) > (v302 * 0.85f))));
								var v307 = 0u;
								if (v288 != 0u) {
									var v308 = v288;
									var v309 = u32();
									loop {
										let v310 = v308;
										let v311 = (v310 + 4294967295u);
										let v312 = v311 * 2u;
										let v313 = stack[v312 * 4u + 4u];
										var v314 = v310;
										var v315 = true;
										if (bitcast<f32>(v313) > v294) {
											if (v310 < 5u) {
												let v316 = v310 * 2u;
												let v317 = stack[v312 * 4u + 1u];
												let v318 = stack[v312 * 4u + 2u];
												let v319 = stack[v312 * 4u + 3u];
												let v320 = stack[v312 * 4u + 4u];
												let v321 = stack[v312 * 4u + 5u];
												let v322 = stack[v312 * 4u + 6u];
												let v323 = stack[v312 * 4u + 7u];
												let v324 = stack[v312 * 4u + 8u];
												stack[v316 * 4u + 1u] = v317;
												stack[v316 * 4u + 2u] = v318;
												stack[v316 * 4u + 3u] = v319;
												stack[v316 * 4u + 4u] = v320;
												stack[v316 * 4u + 5u] = v321;
												stack[v316 * 4u + 6u] = v322;
												stack[v316 * 4u + 7u] = v323;
												stack[v316 * 4u + 8u] = v324;
											}
											v314 = 0u;
											v315 = (v311 == 0u);
										}
										if v315 {
											v309 = v314;
											break;
										}
										else {
											v308 = v311;
											continue;
										}
									}
									v307 = v309;
								}
								if (v307 < 5u) {
									let v325 = v307 * 2u;
									stack[v325 * 4u + 1u] = bitcast<u32>(v291);
									stack[v325 * 4u + 2u] = bitcast<u32>(v292);
									stack[v325 * 4u + 3u] = bitcast<u32>(v293);
									stack[v325 * 4u + 4u] = bitcast<u32>(v294);
									stack[v325 * 4u + 5u] = 1065353216u;
									stack[v325 * 4u + 6u] = v295.w;
									let v326 = stack[v325 * 4u + 7u];
									stack[v325 * 4u + 7u] = ((v326 & ~(255u << 0u)) | (u32(v305) << 0u));
									let v327 = stack[v325 * 4u + 7u];
									stack[v325 * 4u + 7u] = ((v327 & ~(255u << 8u)) | (u32(v306) << 8u));
									stack[v325 * 4u + 8u] = bitcast<u32>(v304);
								}
								let v328 = (min(v288, 4u) + 1u);
								let v329 = (v287 + 1u);
								if (v329 == v228) {
									v286 = v328;
									break;
								}
								else {
									v284 = v329;
									v285 = v328;
									continue;
								}
							}
							v281 = v286;
						}
						stack[0u] = v281;
						let v330 = (v281 > 1u);
						let v331 = ((v228 != 0u) & v330);
						if v331 {
							var v332 = 0u;
							loop {
								let v333 = v332;
								let v334 = v333 * 2u;
								let v335 = stack[v334 * 4u + 4u];
								stack[v333 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v335));
								let v336 = stack[v334 * 4u + 1u];
								let v337 = stack[v334 * 4u + 2u];
								let v338 = stack[v334 * 4u + 3u];
								stack[v333 * 4u + 42u] = v336;
								stack[v333 * 4u + 43u] = v337;
								stack[v333 * 4u + 44u] = v338;
								let v339 = (v333 + 1u);
								if (v339 == v281) {
									break;
								}
								else {
									v332 = v339;
									continue;
								}
							}
							let v340 = stack[41u];
							let v341 = bitcast<f32>(v340);
							var v342 = 0u;
							loop {
								let v343 = v342;
								let v344 = stack[v343 * 4u + 41u];
								let v345 = stack[v343 * 4u + 42u];
								let v346 = bitcast<f32>(v345);
								let v347 = stack[v343 * 4u + 43u];
								let v348 = bitcast<f32>(v347);
								let v349 = stack[v343 * 4u + 44u];
								let v350 = bitcast<f32>(v349);
								var v351 = v350;
								var v352 = v348;
								var v353 = v346;
								var v354 = bitcast<f32>(v344);
								var v355 = 0u;
								var v356 = f32();
								var v357 = f32();
								var v358 = f32();
								var v359 = f32();
								loop {
									let v360 = v351;
									let v361 = v352;
									let v362 = v353;
									let v363 = v354;
									let v364 = v355;
									let v365 = stack[v364 * 4u + 42u];
									let v366 = bitcast<f32>(v365);
									let v367 = stack[v364 * 4u + 43u];
									let v368 = bitcast<f32>(v367);
									let v369 = stack[v364 * 4u + 44u];
									let v370 = bitcast<f32>(v369);
									let v371 = min(max((((((v346 * v366) + (v348 * v368)) + (v350 * v370)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v372 = v363;
									var v373 = v362;
									var v374 = v361;
									var v375 = v360;
									if (!((v364 == v343) | (v371 == 0f))) {
										let v376 = stack[v364 * 4u + 41u];
										let v377 = bitcast<f32>(v376);
										let v378 = (max((v341 * (1f - (((v362 * v366) + (v361 * v368)) + (v360 * v370)))), 0f) + 1e-09f);
										let v379 = min(max(((((v363 - v377) * 0.5f) / v378) + 0.5f), 0f), 1f);
										let v380 = (v371 * v379);
										let v381 = (v362 + ((v366 - v362) * v380));
										let v382 = (v361 + ((v368 - v361) * v380));
										let v383 = (v360 + ((v370 - v360) * v380));
										let v384 = inverseSqrt((((v383 * v383) + ((v381 * v381) + (v382 * v382))) + 1e-30f));
										v372 = (v363 + (v380 * ((v377 - v363) - (v378 * (1f - v379)))));
										v373 = (v384 * v381);
										v374 = (v384 * v382);
										v375 = (v384 * v383);
									}
									let v385 = (v364 + 1u);
									if (v385 == v281) {
										v356 = v372;
										v357 = v373;
										v358 = v374;
										v359 = v375;
										break;
									}
									else {
										v351 = v375;
										v352 = v374;
										v353 = v373;
										v354 = v372;
										v355 = v385;
										continue;
									}
								}
								let v386 = v343 * 2u;
								stack[v386 * 4u + 4u] = bitcast<u32>(v356);
								stack[v386 * 4u + 1u] = bitcast<u32>(v357);
								stack[v386 * 4u + 2u] = bitcast<u32>(v358);
								stack[v386 * 4u + 3u] = bitcast<u32>(v359);
								let v387 = (v343 + 1u);
								if (v387 == v281) {
									break;
								}
								else {
									v342 = v387;
									continue;
								}
							}
						}
						if v330 {
							var v388 = 1u;
							loop {
								let v389 = v388;
								let v390 = v389 * 2u;
								let v391 = stack[v390 * 4u + 5u];
								let v392 = stack[v390 * 4u + 1u];
								let v393 = bitcast<f32>(v392);
								let v394 = stack[v390 * 4u + 2u];
								let v395 = bitcast<f32>(v394);
								let v396 = stack[v390 * 4u + 3u];
								let v397 = bitcast<f32>(v396);
								var v398 = bitcast<f32>(v391);
								var v399 = 0u;
								var v400 = f32();
								loop {
									let v401 = v398;
									let v402 = v399;
									let v403 = v402 * 2u;
									let v404 = stack[v403 * 4u + 1u];
									let v405 = stack[v403 * 4u + 2u];
									let v406 = stack[v403 * 4u + 3u];
									let v407 = (v401 * (1f - min(max((((((v393 * bitcast<f32>(v404)) + (v395 * bitcast<f32>(v405))) + (v397 * bitcast<f32>(v406))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v408 = (v402 + 1u);
									if (v408 == v389) {
										v400 = v407;
										break;
									}
									else {
										v398 = v407;
										v399 = v408;
										continue;
									}
								}
								stack[v390 * 4u + 5u] = bitcast<u32>(v400);
								let v409 = (v389 + 1u);
								if (v409 == v281) {
									break;
								}
								else {
									v388 = v409;
									continue;
								}
							}
						}
						var v410 = false;
						if v331 {
							let v411 = (v63 * 2.4f);
							let v412 = stack[7u];
							let v413 = ((((v412 >> 8u) & 255u) & 1u) != 0u);
							var v414 = 1u;
							var v415 = false;
							var v416 = bool();
							loop {
								let v417 = v414;
								let v418 = v415;
								let v419 = v417 * 2u;
								let v420 = stack[v419 * 4u + 1u];
								let v421 = bitcast<f32>(v420);
								let v422 = stack[v419 * 4u + 2u];
								let v423 = bitcast<f32>(v422);
								let v424 = stack[v419 * 4u + 3u];
								let v425 = bitcast<f32>(v424);
								let v426 = stack[v419 * 4u + 7u];
								let v427 = ((((v426 >> 8u) & 255u) & 1u) != 0u);
								let v428 = stack[v419 * 4u + 6u];
								var v429 = 0u;
								var v430 = v418;
								var v431 = bool();
								loop {
									let v432 = v429;
									let v433 = v430;
									let v434 = v432 * 2u;
									let v435 = stack[v434 * 4u + 1u];
									let v436 = stack[v434 * 4u + 2u];
									let v437 = stack[v434 * 4u + 3u];
									let v438 = (((v421 * bitcast<f32>(v435)) + (v423 * bitcast<f32>(v436))) + (v425 * bitcast<f32>(v437)));
									var v439 = true;
									if (v438 <= (-0.999f)) {
										let v440 = stack[v419 * 4u + 4u];
										let v441 = stack[v434 * 4u + 4u];
										v439 = (!((bitcast<f32>(v440) + bitcast<f32>(v441)) > v411));
									}
									let v442 = stack[v434 * 4u + 7u];
									let v443 = stack[v434 * 4u + 6u];
									var v444 = false;
									if (!((v428 == v443) & select(v413, true, select(((((v442 >> 8u) & 255u) & 1u) != 0u), true, v427)))) {
										let v445 = stack[v419 * 4u + 7u];
										let v446 = stack[v434 * 4u + 7u];
										v444 = select(((abs(v438) > 0.01f) & v439), true, select(((((v446 >> 0u) & 255u) & 1u) != 0u), true, ((((v445 >> 0u) & 255u) & 1u) != 0u)));
									}
									let v447 = (v433 | v444);
									let v448 = (v432 + 1u);
									if (v448 == v417) {
										v431 = v447;
										break;
									}
									else {
										v429 = v448;
										v430 = v447;
										continue;
									}
								}
								let v449 = (v417 + 1u);
								if (v449 == v281) {
									v416 = v431;
									break;
								}
								else {
									v414 = v449;
									v415 = v431;
									continue;
								}
							}
							v410 = v416;
						}
						var v450 = 0f;
						if (v281 != 0u) {
							let v451 = (v63 * 6.4f);
							let v452 = (v451 * v451);
							let v453 = (signature_[13u].x != 0u);
							let v454 = signature_[16u].x;
							let v455 = signature_[20u].x;
							let v456 = v455 + v454;
							var v457 = 1u;
							var v458 = 0f;
							var v459 = f32();
							loop {
								let v460 = v457;
								let v461 = v458;
								let v462 = countTrailingZeros(v460);
								var v463 = 1f;
								var v464 = 0f;
								var v465 = 0f;
								var v466 = 0f;
								var v467 = 0f;
								var v468 = v462;
								var v469 = 0f;
								if (v460 != 0u) {
									var v470 = v460;
									var v471 = 0f;
									var v472 = v462;
									var v473 = 0f;
									var v474 = 0f;
									var v475 = 0f;
									var v476 = 0f;
									var v477 = 1f;
									var v478 = u32();
									var v479 = f32();
									var v480 = f32();
									var v481 = f32();
									var v482 = f32();
									var v483 = f32();
									var v484 = f32();
									loop {
										let v485 = v470;
										let v486 = v471;
										let v487 = v472;
										let v488 = v473;
										let v489 = v474;
										let v490 = v475;
										let v491 = v476;
										let v492 = v477;
										let v493 = countTrailingZeros(v485);
										let v494 = v493 * 2u;
										let v495 = stack[v494 * 4u + 1u];
										let v496 = bitcast<f32>(v495);
										let v497 = stack[v494 * 4u + 2u];
										let v498 = bitcast<f32>(v497);
										let v499 = stack[v494 * 4u + 3u];
										let v500 = bitcast<f32>(v499);
										let v501 = stack[v494 * 4u + 4u];
										let v502 = stack[v494 * 4u + 5u];
										let v503 = bitcast<f32>(v502);
										let v504 = stack[v494 * 4u + 6u];
										let v505 = stack[v494 * 4u + 8u];
										let v506 = bitcast<f32>(v505);
										let v507 = max(bitcast<f32>(v501), 0f);
										let v508 = (1u << v493);
										var v509 = v507;
										var v510 = v492;
										if (v508 != v460) {
											var v511 = (v508 ^ v460);
											var v512 = v507;
											var v513 = v492;
											var v514 = f32();
											var v515 = f32();
											loop {
												let v516 = v511;
												let v517 = v512;
												let v518 = v513;
												let v519 = countTrailingZeros(v516);
												let v520 = v519 * 2u;
												let v521 = stack[v520 * 4u + 1u];
												let v522 = stack[v520 * 4u + 2u];
												let v523 = stack[v520 * 4u + 3u];
												let v524 = stack[v520 * 4u + 4u];
												let v525 = max((-(((v496 * bitcast<f32>(v521)) + (v498 * bitcast<f32>(v522))) + (v500 * bitcast<f32>(v523)))), 0f);
												let v526 = (v517 + (max(bitcast<f32>(v524), 0f) * v525));
												let v527 = select(v518, (v518 * (v525 + 1f)), (v519 > v493));
												let v528 = ((v516 + 4294967295u) & v516);
												if (v528 == 0u) {
													v514 = v526;
													v515 = v527;
													break;
												}
												else {
													v511 = v528;
													v512 = v526;
													v513 = v527;
													continue;
												}
											}
											v509 = v514;
											v510 = v515;
										}
										let v529 = (v503 * v510);
										let v530 = (v509 * 4f);
										let v531 = (v491 + (v507 * v530));
										let v532 = (v490 + (v496 * v530));
										let v533 = (v489 + (v498 * v530));
										let v534 = (v488 + (v500 * v530));
										var v535 = true;
										if (v485 != v460) {
											let v536 = v487 * 2u;
											let v537 = stack[v536 * 4u + 8u];
											let v538 = bitcast<f32>(v537);
											var v539 = bool();
											var v540 = true;
											if (v506 == v538) {
												let v541 = stack[v536 * 4u + 6u];
												var v542 = bool();
												var v543 = true;
												if (v504 != v541) {
													v542 = (v504 < v541);
													v543 = false;
												}
												var v544 = v542;
												if v543 {
													let v545 = stack[v536 * 4u + 1u];
													let v546 = stack[v536 * 4u + 2u];
													let v547 = stack[v536 * 4u + 3u];
													v544 = (((((v496 - bitcast<f32>(v545)) * 0.31f) - (v498 - bitcast<f32>(v546))) + ((v500 - bitcast<f32>(v547)) * 0.57f)) > 0f);
												}
												v539 = v544;
												v540 = false;
											}
											var v548 = v539;
											if v540 {
												v548 = (v506 < v538);
											}
											v535 = v548;
										}
										var v549 = v487;
										var v550 = v486;
										if v535 {
											v549 = v493;
											v550 = v530;
										}
										let v551 = ((v485 + 4294967295u) & v485);
										if (v551 == 0u) {
											v478 = v549;
											v479 = v550;
											v480 = v529;
											v481 = v531;
											v482 = v532;
											v483 = v533;
											v484 = v534;
											break;
										}
										else {
											v470 = v551;
											v471 = v550;
											v472 = v549;
											v473 = v534;
											v474 = v533;
											v475 = v532;
											v476 = v531;
											v477 = v529;
											continue;
										}
									}
									v463 = v480;
									v464 = v481;
									v465 = v482;
									v466 = v483;
									v467 = v484;
									v468 = v478;
									v469 = v479;
								}
								var v552 = v461;
								if ((v463 > 0.01f) & (v464 < v452)) {
									let v553 = v468 * 2u;
									let v554 = stack[v553 * 4u + 1u];
									let v555 = bitcast<f32>(v554);
									let v556 = stack[v553 * 4u + 2u];
									let v557 = bitcast<f32>(v556);
									let v558 = stack[v553 * 4u + 3u];
									let v559 = bitcast<f32>(v558);
									let v560 = stack[v553 * 4u + 4u];
									let v561 = bitcast<f32>(v560);
									let v562 = neighbor_count_[v67];
									let v563 = select(v562, 0u, (v562 == 4294967295u));
									var v564 = 0f;
									if (v563 != 0u) {
										let v565 = neighbors_[v71 * 4u + 3u];
										let v566 = neighbors_[v71 * 4u + 2u];
										let v567 = neighbors_[v71 * 4u + 1u];
										let v568 = neighbors_[v71 * 4u];
										let v569 = stack[v553 * 4u + 7u];
										let v570 = ((((v569 >> 8u) & 255u) & 1u) != 0u);
										let v571 = (v460 == 1u);
										var v572 = v565;
										var v573 = v566;
										var v574 = v567;
										var v575 = v568;
										var v576 = 0u;
										var v577 = 0f;
										var v578 = f32();
										loop {
											let v579 = v572;
											let v580 = v573;
											let v581 = v574;
											let v582 = v575;
											let v583 = v576;
											let v584 = v577;
											let v585 = (v583 + 4u);
											let v586 = (v585 < v563);
											let v587 = (!v586);
											var v588 = v582;
											var v589 = v581;
											var v590 = v580;
											var v591 = v579;
											if v586 {
												let v592 = v71 + (((v583 >> 2u) + 1u) * v454);
												let v593 = neighbors_[v592 * 4u];
												let v594 = neighbors_[v592 * 4u + 1u];
												let v595 = neighbors_[v592 * 4u + 2u];
												let v596 = neighbors_[v592 * 4u + 3u];
												v588 = v593;
												v589 = v594;
												v590 = v595;
												v591 = v596;
											}
											let v597 = v37 + v582;
											let v598 = point_[v597];
											let v599 = (bitcast<f32>(v598.x) - v40);
											let v600 = (bitcast<f32>(v598.y) - v41);
											let v601 = (bitcast<f32>(v598.z) - v42);
											let v602 = (v464 + (((v599 * (v465 + v599)) + (v600 * (v466 + v600))) + (v601 * (v467 + v601))));
											var v603 = f32();
											var v604 = true;
											if v453 {
												let v605 = v455 + v582;
												let v606 = nearest_walls_[v605];
												let v607 = bitcast<f32>(v606.x);
												let v608 = bitcast<f32>(v606.y);
												let v609 = bitcast<f32>(v606.z);
												let v610 = bitcast<f32>(v606.w);
												let v611 = v456 + v582;
												let v612 = nearest_walls_[v611];
												let v613 = bitcast<f32>(v612.x);
												let v614 = bitcast<f32>(v612.y);
												let v615 = bitcast<f32>(v612.z);
												let v616 = bitcast<f32>(v612.w);
												let v617 = (v561 + (((v555 * v599) + (v557 * v600)) + (v559 * v601)));
												let v618 = (((v555 * v607) + (v557 * v608)) + (v559 * v609));
												var v619 = v618;
												if v570 {
													v619 = max(v618, ((min(max((((((v607 * v607) + (v608 * v608)) + (v609 * v609)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v620 = (v610 - v617);
												let v621 = (((v555 * v613) + (v557 * v614)) + (v559 * v615));
												var v622 = v621;
												if v570 {
													v622 = max(v621, ((min(max((((((v613 * v613) + (v614 * v614)) + (v615 * v615)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v623 = max(v619, v622);
												let v624 = min(max(((v623 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v625 = (v620 + (v624 * ((v616 - v610) * min(max(((v623 - v619) * 1e+20f), 0f), 1f))));
												let v626 = max(v625, (v624 * v625));
												var v627 = v584;
												var v628 = 0f;
												if v571 {
													let v629 = (min(max(((v619 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v626 - v620) * 1e+20f), 0f), 1f));
													var v630 = v584;
													if (v629 > 0f) {
														let v631 = max((1f - (v65 * sqrt(max((v602 + (v469 * v620)), 0f)))), 0f);
														let v632 = (1f - (v631 * 2f));
														let v633 = ((v632 * ((v632 * ((v632 * ((v632 * ((v632 * ((v632 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v634 = v43 + v582;
														let v635 = motion_[v634];
														let v636 = v53 + ((v635.w >> 24u) & 15u) * 5u;
														v630 = (v584 + (((v631 * (v631 * v631)) * ((v632 * v633) + 1.4623327f)) * (v629 * bitcast<f32>(materials_[v636].x))));
													}
													v627 = v630;
													v628 = v629;
												}
												let v637 = max((1f - (v65 * sqrt(max((v602 + (v469 * v626)), 0f)))), 0f);
												let v638 = (1f - (v637 * 2f));
												let v639 = ((v638 * ((v638 * ((v638 * ((v638 * ((v638 * ((v638 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v640 = v43 + v582;
												let v641 = motion_[v640];
												let v642 = v53 + ((v641.w >> 24u) & 15u) * 5u;
												v603 = (v627 + (((v637 * (v637 * v637)) * ((v638 * v639) + 1.4623327f)) * ((1f - v628) * bitcast<f32>(materials_[v642].x))));
												v604 = false;
											}
											var v643 = v603;
											if v604 {
												let v644 = max((1f - (v65 * sqrt(max((v602 + 0f), 0f)))), 0f);
												let v645 = (1f - (v644 * 2f));
												let v646 = ((v645 * ((v645 * ((v645 * ((v645 * ((v645 * ((v645 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v647 = v43 + v582;
												let v648 = motion_[v647];
												let v649 = v53 + ((v648.w >> 24u) & 15u) * 5u;
												v643 = (v584 + (((v644 * (v644 * v644)) * ((v645 * v646) + 1.4623327f)) * bitcast<f32>(materials_[v649].x)));
											}
											let v650 = v37 + v581;
											let v651 = point_[v650];
											let v652 = (bitcast<f32>(v651.x) - v40);
											let v653 = (bitcast<f32>(v651.y) - v41);
											let v654 = (bitcast<f32>(v651.z) - v42);
											let v655 = (v464 + (((v652 * (v465 + v652)) + (v653 * (v466 + v653))) + (v654 * (v467 + v654))));
											var v656 = f32();
											var v657 = true;
											if v453 {
												let v658 = v455 + v581;
												let v659 = nearest_walls_[v658];
												let v660 = bitcast<f32>(v659.x);
												let v661 = bitcast<f32>(v659.y);
												let v662 = bitcast<f32>(v659.z);
												let v663 = bitcast<f32>(v659.w);
												let v664 = v456 + v581;
												let v665 = nearest_walls_[v664];
												let v666 = bitcast<f32>(v665.x);
												let v667 = bitcast<f32>(v665.y);
												let v668 = bitcast<f32>(v665.z);
												let v669 = bitcast<f32>(v665.w);
												let v670 = (v561 + (((v555 * v652) + (v557 * v653)) + (v559 * v654)));
												let v671 = (((v555 * v660) + (v557 * v661)) + (v559 * v662));
												var v672 = v671;
												if v570 {
													v672 = max(v671, ((min(max((((((v660 * v660) + (v661 * v661)) + (v662 * v662)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v673 = (v663 - v670);
												let v674 = (((v555 * v666) + (v557 * v667)) + (v559 * v668));
												var v675 = v674;
												if v570 {
													v675 = max(v674, ((min(max((((((v666 * v666) + (v667 * v667)) + (v668 * v668)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v676 = max(v672, v675);
												let v677 = min(max(((v676 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v678 = (v673 + (v677 * ((v669 - v663) * min(max(((v676 - v672) * 1e+20f), 0f), 1f))));
												let v679 = max(v678, (v677 * v678));
												var v680 = v643;
												var v681 = 0f;
												if v571 {
													let v682 = (min(max(((v672 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v679 - v673) * 1e+20f), 0f), 1f));
													var v683 = v643;
													if (v682 > 0f) {
														let v684 = max((1f - (v65 * sqrt(max((v655 + (v469 * v673)), 0f)))), 0f);
														let v685 = (1f - (v684 * 2f));
														let v686 = ((v685 * ((v685 * ((v685 * ((v685 * ((v685 * ((v685 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v687 = v43 + v581;
														let v688 = motion_[v687];
														let v689 = v53 + ((v688.w >> 24u) & 15u) * 5u;
														v683 = (v643 + (((v684 * (v684 * v684)) * ((v685 * v686) + 1.4623327f)) * (v682 * bitcast<f32>(materials_[v689].x))));
													}
													v680 = v683;
													v681 = v682;
												}
												let v690 = max((1f - (v65 * sqrt(max((v655 + (v469 * v679)), 0f)))), 0f);
												let v691 = (1f - (v690 * 2f));
												let v692 = ((v691 * ((v691 * ((v691 * ((v691 * ((v691 * ((v691 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v693 = v43 + v581;
												let v694 = motion_[v693];
												let v695 = v53 + ((v694.w >> 24u) & 15u) * 5u;
												v656 = (v680 + (((v690 * (v690 * v690)) * ((v691 * v692) + 1.4623327f)) * ((1f - v681) * bitcast<f32>(materials_[v695].x))));
												v657 = false;
											}
											var v696 = v656;
											if v657 {
												let v697 = max((1f - (v65 * sqrt(max((v655 + 0f), 0f)))), 0f);
												let v698 = (1f - (v697 * 2f));
												let v699 = ((v698 * ((v698 * ((v698 * ((v698 * ((v698 * ((v698 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v700 = v43 + v581;
												let v701 = motion_[v700];
												let v702 = v53 + ((v701.w >> 24u) & 15u) * 5u;
												v696 = (v643 + (((v697 * (v697 * v697)) * ((v698 * v699) + 1.4623327f)) * bitcast<f32>(materials_[v702].x)));
											}
											let v703 = v37 + v580;
											let v704 = point_[v703];
											let v705 = (bitcast<f32>(v704.x) - v40);
											let v706 = (bitcast<f32>(v704.y) - v41);
											let v707 = (bitcast<f32>(v704.z) - v42);
											let v708 = (v464 + (((v705 * (v465 + v705)) + (v706 * (v466 + v706))) + (v707 * (v467 + v707))));
											var v709 = f32();
											var v710 = true;
											if v453 {
												let v711 = v455 + v580;
												let v712 = nearest_walls_[v711];
												let v713 = bitcast<f32>(v712.x);
												let v714 = bitcast<f32>(v712.y);
												let v715 = bitcast<f32>(v712.z);
												let v716 = bitcast<f32>(v712.w);
												let v717 = v456 + v580;
												let v718 = nearest_walls_[v717];
												let v719 = bitcast<f32>(v718.x);
												let v720 = bitcast<f32>(v718.y);
												let v721 = bitcast<f32>(v718.z);
												let v722 = bitcast<f32>(v718.w);
												let v723 = (v561 + (((v555 * v705) + (v557 * v706)) + (v559 * v707)));
												let v724 = (((v555 * v713) + (v557 * v714)) + (v559 * v715));
												var v725 = v724;
												if v570 {
													v725 = max(v724, ((min(max((((((v713 * v713) + (v714 * v714)) + (v715 * v715)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v726 = (v716 - v723);
												let v727 = (((v555 * v719) + (v557 * v720)) + (v559 * v721));
												var v728 = v727;
												if v570 {
													v728 = max(v727, ((min(max((((((v719 * v719) + (v720 * v720)) + (v721 * v721)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v729 = max(v725, v728);
												let v730 = min(max(((v729 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v731 = (v726 + (v730 * ((v722 - v716) * min(max(((v729 - v725) * 1e+20f), 0f), 1f))));
												let v732 = max(v731, (v730 * v731));
												var v733 = v696;
												var v734 = 0f;
												if v571 {
													let v735 = (min(max(((v725 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v732 - v726) * 1e+20f), 0f), 1f));
													var v736 = v696;
													if (v735 > 0f) {
														let v737 = max((1f - (v65 * sqrt(max((v708 + (v469 * v726)), 0f)))), 0f);
														let v738 = (1f - (v737 * 2f));
														let v739 = ((v738 * ((v738 * ((v738 * ((v738 * ((v738 * ((v738 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v740 = v43 + v580;
														let v741 = motion_[v740];
														let v742 = v53 + ((v741.w >> 24u) & 15u) * 5u;
														v736 = (v696 + (((v737 * (v737 * v737)) * ((v738 * v739) + 1.4623327f)) * (v735 * bitcast<f32>(materials_[v742].x))));
													}
													v733 = v736;
													v734 = v735;
												}
												let v743 = max((1f - (v65 * sqrt(max((v708 + (v469 * v732)), 0f)))), 0f);
												let v744 = (1f - (v743 * 2f));
												let v745 = ((v744 * ((v744 * ((v744 * ((v744 * ((v744 * ((v744 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v746 = v43 + v580;
												let v747 = motion_[v746];
												let v748 = v53 + ((v747.w >> 24u) & 15u) * 5u;
												v709 = (v733 + (((v743 * (v743 * v743)) * ((v744 * v745) + 1.4623327f)) * ((1f - v734) * bitcast<f32>(materials_[v748].x))));
												v710 = false;
											}
											var v749 = v709;
											if v710 {
												let v750 = max((1f - (v65 * sqrt(max((v708 + 0f), 0f)))), 0f);
												let v751 = (1f - (v750 * 2f));
												let v752 = ((v751 * ((v751 * ((v751 * ((v751 * ((v751 * ((v751 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v753 = v43 + v580;
												let v754 = motion_[v753];
												let v755 = v53 + ((v754.w >> 24u) & 15u) * 5u;
												v749 = (v696 + (((v750 * (v750 * v750)) * ((v751 * v752) + 1.4623327f)) * bitcast<f32>(materials_[v755].x)));
											}
											let v756 = v37 + v579;
											let v757 = point_[v756];
											let v758 = (bitcast<f32>(v757.x) - v40);
											let v759 = (bitcast<f32>(v757.y) - v41);
											let v760 = (bitcast<f32>(v757.z) - v42);
											let v761 = (v464 + (((v758 * (v465 + v758)) + (v759 * (v466 + v759))) + (v760 * (v467 + v760))));
											var v762 = f32();
											var v763 = true;
											if v453 {
												let v764 = v455 + v579;
												let v765 = nearest_walls_[v764];
												let v766 = bitcast<f32>(v765.x);
												let v767 = bitcast<f32>(v765.y);
												let v768 = bitcast<f32>(v765.z);
												let v769 = bitcast<f32>(v765.w);
												let v770 = v456 + v579;
												let v771 = nearest_walls_[v770];
												let v772 = bitcast<f32>(v771.x);
												let v773 = bitcast<f32>(v771.y);
												let v774 = bitcast<f32>(v771.z);
												let v775 = bitcast<f32>(v771.w);
												let v776 = (v561 + (((v555 * v758) + (v557 * v759)) + (v559 * v760)));
												let v777 = (((v555 * v766) + (v557 * v767)) + (v559 * v768));
												var v778 = v777;
												if v570 {
													v778 = max(v777, ((min(max((((((v766 * v766) + (v767 * v767)) + (v768 * v768)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v779 = (v769 - v776);
												let v780 = (((v555 * v772) + (v557 * v773)) + (v559 * v774));
												var v781 = v780;
												if v570 {
													v781 = max(v780, ((min(max((((((v772 * v772) + (v773 * v773)) + (v774 * v774)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v782 = max(v778, v781);
												let v783 = min(max(((v782 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v784 = (v779 + (v783 * ((v775 - v769) * min(max(((v782 - v778) * 1e+20f), 0f), 1f))));
												let v785 = max(v784, (v783 * v784));
												var v786 = v749;
												var v787 = 0f;
												if v571 {
													let v788 = (min(max(((v778 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v785 - v779) * 1e+20f), 0f), 1f));
													var v789 = v749;
													if (v788 > 0f) {
														let v790 = max((1f - (v65 * sqrt(max((v761 + (v469 * v779)), 0f)))), 0f);
														let v791 = (1f - (v790 * 2f));
														let v792 = ((v791 * ((v791 * ((v791 * ((v791 * ((v791 * ((v791 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v793 = v43 + v579;
														let v794 = motion_[v793];
														let v795 = v53 + ((v794.w >> 24u) & 15u) * 5u;
														v789 = (v749 + (((v790 * (v790 * v790)) * ((v791 * v792) + 1.4623327f)) * (v788 * bitcast<f32>(materials_[v795].x))));
													}
													v786 = v789;
													v787 = v788;
												}
												let v796 = max((1f - (v65 * sqrt(max((v761 + (v469 * v785)), 0f)))), 0f);
												let v797 = (1f - (v796 * 2f));
												let v798 = ((v797 * ((v797 * ((v797 * ((v797 * ((v797 * ((v797 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v799 = v43 + v579;
												let v800 = motion_[v799];
												let v801 = v53 + ((v800.w >> 24u) & 15u) * 5u;
												v762 = (v786 + (((v796 * (v796 * v796)) * ((v797 * v798) + 1.4623327f)) * ((1f - v787) * bitcast<f32>(materials_[v801].x))));
												v763 = false;
											}
											var v802 = v762;
											if v763 {
												let v803 = max((1f - (v65 * sqrt(max((v761 + 0f), 0f)))), 0f);
												let v804 = (1f - (v803 * 2f));
												let v805 = ((v804 * ((v804 * ((v804 * ((v804 * ((v804 * ((v804 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v806 = v43 + v579;
												let v807 = motion_[v806];
												let v808 = v53 + ((v807.w >> 24u) & 15u) * 5u;
												v802 = (v749 + (((v803 * (v803 * v803)) * ((v804 * v805) + 1.4623327f)) * bitcast<f32>(materials_[v808].x)));
											}
											if v587 {
												v578 = v802;
												break;
											}
											else {
												v572 = v591;
												v573 = v590;
												v574 = v589;
												v575 = v588;
												v576 = v585;
												v577 = v802;
												continue;
											}
										}
										v564 = v578;
									}
									let v809 = max((1f - (sqrt(v464) / v64)), 0f);
									let v810 = (1f - (v809 * 2f));
									let v811 = ((v810 * ((v810 * ((v810 * ((v810 * ((v810 * ((v810 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
									v552 = (v461 + (v463 * ((((v809 * (v809 * v809)) * ((v810 * v811) + 1.4623327f)) * (1f - f32(((0u - v563) & 3u)))) + v564)));
								}
								let v812 = (v460 + 1u);
								if ((v812 >> v281) != 0u) {
									v459 = v552;
									break;
								}
								else {
									v457 = v812;
									v458 = v552;
									continue;
								}
							}
							v450 = (v459 * 0.27670762f);
						}
						let v813 = (v149 + v450);
						var v814 = v813;
						if ((v45.w & 268435456u) != 0u) {
							var v815 = 0u;
							var v816 = 0u;
							var v817 = 0u;
							if v48 {
								let v818 = v46 * 2u + v34;
								let v819 = signature_[19u].z;
								let v820 = v819 + v34 * 2u;
								let v821 = nearby_[v818];
								v815 = v821.x;
								v816 = signature_[16u].x;
								v817 = v820;
							}
							let v822 = neighbor_count_[v67];
							let v823 = (v822 != 4294967295u);
							var v824 = v813;
							if ((v822 + 4294967295u) < 4294967294u) {
								let v825 = signature_[16u].x;
								let v826 = signature_[19u].z;
								let v827 = (v815 != 0u);
								var v828 = 0u;
								var v829 = v813;
								var v830 = f32();
								loop {
									let v831 = v828;
									let v832 = v829;
									let v833 = v71 + ((v831 >> 2u) * v825);
									let v834 = v833 * 4u + (v831 & 3u);
									let v835 = neighbors_[v834];
									let v836 = v37 + v835;
									let v837 = point_[v836];
									let v838 = (bitcast<f32>(v837.x) - v40);
									let v839 = (bitcast<f32>(v837.y) - v41);
									let v840 = (bitcast<f32>(v837.z) - v42);
									var v841 = 0u;
									var v842 = 0u;
									var v843 = 0u;
									if v48 {
										let v844 = v46 * 2u + v835;
										let v845 = v826 + v835 * 2u;
										let v846 = nearby_[v844];
										v841 = v846.x;
										v842 = v825;
										v843 = v845;
									}
									var v847 = 1f;
									if v827 {
										let v848 = (v841 != 0u);
										var v849 = 0u;
										var v850 = 1f;
										var v851 = f32();
										loop {
											let v852 = v849;
											let v853 = v850;
											let v854 = v817 + (v852 * v816) * 2u;
											let v855 = contacts_[v854];
											let v856 = bitcast<f32>(v855.x);
											let v857 = bitcast<f32>(v855.y);
											let v858 = bitcast<f32>(v855.z);
											let v859 = bitcast<f32>(v855.w);
											let v860 = contacts_[v854 + 1u];
											var v861 = v853;
											if v848 {
												var v862 = 0u;
												var v863 = v853;
												var v864 = f32();
												loop {
													let v865 = v862;
													let v866 = v863;
													let v867 = v843 + (v865 * v842) * 2u;
													let v868 = contacts_[v867];
													let v869 = bitcast<f32>(v868.x);
													let v870 = bitcast<f32>(v868.y);
													let v871 = bitcast<f32>(v868.z);
													let v872 = bitcast<f32>(v868.w);
													var v873 = v866;
													if ((!(((v859 + v872) + (((v838 * (v856 - v869)) + (v839 * (v857 - v870))) + (v840 * (v858 - v871)))) >= 0f)) & (!(min(v859, v872) <= 0f))) {
														let v874 = (((v856 * v869) + (v857 * v870)) + (v858 * v871));
														let v875 = contacts_[v867 + 1u];
														v873 = select(v866, v874, ((v860.w == v875.w) & (v874 < v866)));
													}
													let v876 = (v865 + 1u);
													if (v876 == v841) {
														v864 = v873;
														break;
													}
													else {
														v862 = v876;
														v863 = v873;
														continue;
													}
												}
												v861 = v864;
											}
											let v877 = (v852 + 1u);
											if (v877 == v815) {
												v851 = v861;
												break;
											}
											else {
												v849 = v877;
												v850 = v861;
												continue;
											}
										}
										v847 = v851;
									}
									var v878 = v832;
									if (!(v847 >= (-0.05f))) {
										let v879 = min(max((((-0.05f) - v847) * 1.6666667f), 0f), 1f);
										let v880 = max((1f - (sqrt((((v838 * v838) + (v839 * v839)) + (v840 * v840))) / v64)), 0f);
										let v881 = (1f - (v880 * 2f));
										let v882 = ((v881 * ((v881 * ((v881 * ((v881 * ((v881 * ((v881 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
										let v883 = v43 + v835;
										let v884 = motion_[v883];
										let v885 = v53 + ((v884.w >> 24u) & 15u) * 5u;
										let v886 = (v832 + (((((v880 * (v880 * v880)) * ((v881 * v882) + 1.4623327f)) * ((v879 * v879) * (-(3f - (v879 * 2f))))) * bitcast<f32>(materials_[v885].x)) * 0.27670762f));
										v878 = v886;
									}
									let v887 = (v831 + 1u);
									if (!(v823 & (v822 > v887))) {
										v830 = v878;
										break;
									}
									else {
										v828 = v887;
										v829 = v878;
										continue;
									}
								}
								v824 = v830;
							}
							v814 = v824;
						}
						v235 = v410;
						v236 = v814;
					}
					let v888 = signature_[22u].x;
					let v889 = v888 * 2u + v34;
					let v890 = density_state_[v889];
					let v891 = bitcast<f32>(v890.x);
					let v892 = bitcast<f32>(v890.y);
					let v893 = select(select(select(0u, 2147483648u, (v236 < 0.93f)), 1073741824u, ((v45.w & 536870912u) == 0u)), 0u, v47);
					let v894 = (v893 | (v45.w & 1073741823u));
					if (v894 != v45.w) {
						motion_[v44].w = v894;
					}
					let v895 = bitcast<f32>(signature_[17u].z);
					let v896 = min((v892 * v895), 0.15f);
					let v897 = ((v893 & 1073741824u) == 0u);
					var v898 = 0f;
					if (!v897) {
						let v899 = bitcast<f32>(signature_[1u].z);
						let v900 = bitcast<f32>(signature_[1u].w);
						let v901 = bitcast<f32>(signature_[2u].x);
						let v902 = bitcast<f32>(signature_[16u].z);
						let v903 = min(max((min((v896 * (-1.5f)), 0.008f) - v896), 0f), min((min(((v63 * 4e+02f) * sqrt((((v899 * v899) + (v900 * v900)) + (v901 * v901)))), 101f) / (v902 * v902)), 0.07f));
						v898 = v903;
					}
					let v904 = (-v898);
					let v905 = max(v896, v904);
					var v906 = f32();
					var v907 = true;
					if (!(v891 == 0f)) {
						let v908 = max((v236 - v891), v904);
						let v909 = (v891 + (v908 - select((v895 * v908), v905, (v895 > 2f))));
						v906 = (v909 - ((v909 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
						v907 = false;
					}
					var v910 = v906;
					if v907 {
						v910 = max((v236 * (1f - (v236 * v905))), 1f);
					}
					let v911 = min(max(v910, max((v236 * 0.86956525f), 0.8f)), max(v236, 1f));
					let v912 = select(v911, max(v911, min((v236 - (v911 * ((max(v905, 0f) + 0.01f) * v911))), 1.3f)), v235);
					let v913 = (max((v236 - v912), v904) / (v912 * v912));
					let v914 = (v905 + ((v913 - v905) * select(0.033333335f, 0.06666667f, (v913 < min(v905, 0f)))));
					let v915 = select((v914 - min(max((v914 + 0.002f), 0f), (max((1f - v236), 0f) * 0.1f))), v914, v897);
					let v916 = neighbor_count_[v67];
					let v917 = signature_[22u].z;
					let v918 = v917 * 4u + v34;
					compression_[v918] = bitcast<u32>(max((v236 + (-1f)), 0f));
					density_state_[v889] = vec2u(bitcast<u32>(select(v912, 0f, (v916 == 4294967295u))), bitcast<u32>(v915));
					v62 = (v150 * max((v913 + ((v913 - v915) * 0.25f)), v904));
				}
				v52 = v62;
			}
			let v919 = signature_[23u].x;
			let v920 = v919 + v34;
			pressure_point_[v920] = vec4u(bitcast<u32>(v40), bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v52));
		}
	}
}
