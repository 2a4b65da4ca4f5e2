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
	var stack: array<u32, 41>;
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
						if v330 {
							var v331 = 1u;
							loop {
								let v332 = v331;
								let v333 = v332 * 2u;
								let v334 = stack[v333 * 4u + 5u];
								let v335 = stack[v333 * 4u + 1u];
								let v336 = bitcast<f32>(v335);
								let v337 = stack[v333 * 4u + 2u];
								let v338 = bitcast<f32>(v337);
								let v339 = stack[v333 * 4u + 3u];
								let v340 = bitcast<f32>(v339);
								var v341 = bitcast<f32>(v334);
								var v342 = 0u;
								var v343 = f32();
								loop {
									let v344 = v341;
									let v345 = v342;
									let v346 = v345 * 2u;
									let v347 = stack[v346 * 4u + 1u];
									let v348 = stack[v346 * 4u + 2u];
									let v349 = stack[v346 * 4u + 3u];
									let v350 = (v344 * (1f - min(max((((((v336 * bitcast<f32>(v347)) + (v338 * bitcast<f32>(v348))) + (v340 * bitcast<f32>(v349))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v351 = (v345 + 1u);
									if (v351 == v332) {
										v343 = v350;
										break;
									}
									else {
										v341 = v350;
										v342 = v351;
										continue;
									}
								}
								stack[v333 * 4u + 5u] = bitcast<u32>(v343);
								let v352 = (v332 + 1u);
								if (v352 == v281) {
									break;
								}
								else {
									v331 = v352;
									continue;
								}
							}
						}
						var v353 = false;
						if ((v228 != 0u) & v330) {
							let v354 = (v63 * 2.4f);
							var v355 = 1u;
							var v356 = false;
							var v357 = bool();
							loop {
								let v358 = v355;
								let v359 = v356;
								let v360 = v358 * 2u;
								let v361 = stack[v360 * 4u + 1u];
								let v362 = bitcast<f32>(v361);
								let v363 = stack[v360 * 4u + 2u];
								let v364 = bitcast<f32>(v363);
								let v365 = stack[v360 * 4u + 3u];
								let v366 = bitcast<f32>(v365);
								let v367 = stack[v360 * 4u + 6u];
								var v368 = 0u;
								var v369 = v359;
								var v370 = bool();
								loop {
									let v371 = v368;
									let v372 = v369;
									let v373 = v371 * 2u;
									let v374 = stack[v373 * 4u + 1u];
									let v375 = stack[v373 * 4u + 2u];
									let v376 = stack[v373 * 4u + 3u];
									let v377 = (((v362 * bitcast<f32>(v374)) + (v364 * bitcast<f32>(v375))) + (v366 * bitcast<f32>(v376)));
									var v378 = true;
									if (v377 <= (-0.999f)) {
										let v379 = stack[v360 * 4u + 4u];
										let v380 = stack[v373 * 4u + 4u];
										v378 = (!((bitcast<f32>(v379) + bitcast<f32>(v380)) > v354));
									}
									let v381 = stack[v373 * 4u + 6u];
									var v382 = bool();
									var v383 = true;
									if (v367 != v381) {
										let v384 = stack[v360 * 4u + 7u];
										let v385 = stack[v373 * 4u + 7u];
										v382 = select(((abs(v377) > 0.1f) & v378), true, select(((((v385 >> 0u) & 255u) & 1u) != 0u), true, ((((v384 >> 0u) & 255u) & 1u) != 0u)));
										v383 = false;
									}
									var v386 = v382;
									if v383 {
										let v387 = stack[v360 * 4u + 7u];
										let v388 = stack[v373 * 4u + 7u];
										v386 = (!select(((((v388 >> 8u) & 255u) & 1u) != 0u), true, select(((((v387 >> 8u) & 255u) & 1u) != 0u), true, (!(v377 > 0.1f)))));
									}
									let v389 = (v372 | v386);
									let v390 = (v371 + 1u);
									if (v390 == v358) {
										v370 = v389;
										break;
									}
									else {
										v368 = v390;
										v369 = v389;
										continue;
									}
								}
								let v391 = (v358 + 1u);
								if (v391 == v281) {
									v357 = v370;
									break;
								}
								else {
									v355 = v391;
									v356 = v370;
									continue;
								}
							}
							v353 = v357;
						}
						var v392 = 0f;
						if (v281 != 0u) {
							let v393 = (v63 * 6.4f);
							let v394 = (v393 * v393);
							let v395 = (signature_[13u].x != 0u);
							let v396 = signature_[16u].x;
							let v397 = signature_[20u].x;
							let v398 = v397 + v396;
							var v399 = 1u;
							var v400 = 0f;
							var v401 = f32();
							loop {
								let v402 = v399;
								let v403 = v400;
								let v404 = countTrailingZeros(v402);
								var v405 = 1f;
								var v406 = 0f;
								var v407 = 0f;
								var v408 = 0f;
								var v409 = 0f;
								var v410 = v404;
								var v411 = 0f;
								if (v402 != 0u) {
									var v412 = v402;
									var v413 = 0f;
									var v414 = v404;
									var v415 = 0f;
									var v416 = 0f;
									var v417 = 0f;
									var v418 = 0f;
									var v419 = 1f;
									var v420 = u32();
									var v421 = f32();
									var v422 = f32();
									var v423 = f32();
									var v424 = f32();
									var v425 = f32();
									var v426 = f32();
									loop {
										let v427 = v412;
										let v428 = v413;
										let v429 = v414;
										let v430 = v415;
										let v431 = v416;
										let v432 = v417;
										let v433 = v418;
										let v434 = v419;
										let v435 = countTrailingZeros(v427);
										let v436 = v435 * 2u;
										let v437 = stack[v436 * 4u + 1u];
										let v438 = bitcast<f32>(v437);
										let v439 = stack[v436 * 4u + 2u];
										let v440 = bitcast<f32>(v439);
										let v441 = stack[v436 * 4u + 3u];
										let v442 = bitcast<f32>(v441);
										let v443 = stack[v436 * 4u + 4u];
										let v444 = stack[v436 * 4u + 5u];
										let v445 = bitcast<f32>(v444);
										let v446 = stack[v436 * 4u + 6u];
										let v447 = stack[v436 * 4u + 8u];
										let v448 = bitcast<f32>(v447);
										let v449 = max(bitcast<f32>(v443), 0f);
										let v450 = (1u << v435);
										var v451 = v449;
										var v452 = v434;
										if (v450 != v402) {
											var v453 = (v450 ^ v402);
											var v454 = v449;
											var v455 = v434;
											var v456 = f32();
											var v457 = f32();
											loop {
												let v458 = v453;
												let v459 = v454;
												let v460 = v455;
												let v461 = countTrailingZeros(v458);
												let v462 = v461 * 2u;
												let v463 = stack[v462 * 4u + 1u];
												let v464 = stack[v462 * 4u + 2u];
												let v465 = stack[v462 * 4u + 3u];
												let v466 = stack[v462 * 4u + 4u];
												let v467 = max((-(((v438 * bitcast<f32>(v463)) + (v440 * bitcast<f32>(v464))) + (v442 * bitcast<f32>(v465)))), 0f);
												let v468 = (v459 + (max(bitcast<f32>(v466), 0f) * v467));
												let v469 = select(v460, (v460 * (v467 + 1f)), (v461 > v435));
												let v470 = ((v458 + 4294967295u) & v458);
												if (v470 == 0u) {
													v456 = v468;
													v457 = v469;
													break;
												}
												else {
													v453 = v470;
													v454 = v468;
													v455 = v469;
													continue;
												}
											}
											v451 = v456;
											v452 = v457;
										}
										let v471 = (v445 * v452);
										let v472 = (v451 * 4f);
										let v473 = (v433 + (v449 * v472));
										let v474 = (v432 + (v438 * v472));
										let v475 = (v431 + (v440 * v472));
										let v476 = (v430 + (v442 * v472));
										var v477 = true;
										if (v427 != v402) {
											let v478 = v429 * 2u;
											let v479 = stack[v478 * 4u + 8u];
											let v480 = bitcast<f32>(v479);
											var v481 = bool();
											var v482 = true;
											if (v448 == v480) {
												let v483 = stack[v478 * 4u + 6u];
												var v484 = bool();
												var v485 = true;
												if (v446 != v483) {
													v484 = (v446 < v483);
													v485 = false;
												}
												var v486 = v484;
												if v485 {
													let v487 = stack[v478 * 4u + 1u];
													let v488 = stack[v478 * 4u + 2u];
													let v489 = stack[v478 * 4u + 3u];
													v486 = (((((v438 - bitcast<f32>(v487)) * 0.31f) - (v440 - bitcast<f32>(v488))) + ((v442 - bitcast<f32>(v489)) * 0.57f)) > 0f);
												}
												v481 = v486;
												v482 = false;
											}
											var v490 = v481;
											if v482 {
												v490 = (v448 < v480);
											}
											v477 = v490;
										}
										var v491 = v429;
										var v492 = v428;
										if v477 {
											v491 = v435;
											v492 = v472;
										}
										let v493 = ((v427 + 4294967295u) & v427);
										if (v493 == 0u) {
											v420 = v491;
											v421 = v492;
											v422 = v471;
											v423 = v473;
											v424 = v474;
											v425 = v475;
											v426 = v476;
											break;
										}
										else {
											v412 = v493;
											v413 = v492;
											v414 = v491;
											v415 = v476;
											v416 = v475;
											v417 = v474;
											v418 = v473;
											v419 = v471;
											continue;
										}
									}
									v405 = v422;
									v406 = v423;
									v407 = v424;
									v408 = v425;
									v409 = v426;
									v410 = v420;
									v411 = v421;
								}
								var v494 = v403;
								if ((v405 > 0.01f) & (v406 < v394)) {
									let v495 = v410 * 2u;
									let v496 = stack[v495 * 4u + 1u];
									let v497 = bitcast<f32>(v496);
									let v498 = stack[v495 * 4u + 2u];
									let v499 = bitcast<f32>(v498);
									let v500 = stack[v495 * 4u + 3u];
									let v501 = bitcast<f32>(v500);
									let v502 = stack[v495 * 4u + 4u];
									let v503 = bitcast<f32>(v502);
									let v504 = neighbor_count_[v67];
									let v505 = select(v504, 0u, (v504 == 4294967295u));
									var v506 = 0f;
									if (v505 != 0u) {
										let v507 = neighbors_[v71 * 4u + 3u];
										let v508 = neighbors_[v71 * 4u + 2u];
										let v509 = neighbors_[v71 * 4u + 1u];
										let v510 = neighbors_[v71 * 4u];
										let v511 = stack[v495 * 4u + 7u];
										let v512 = ((((v511 >> 8u) & 255u) & 1u) != 0u);
										let v513 = (v402 == 1u);
										var v514 = v507;
										var v515 = v508;
										var v516 = v509;
										var v517 = v510;
										var v518 = 0u;
										var v519 = 0f;
										var v520 = f32();
										loop {
											let v521 = v514;
											let v522 = v515;
											let v523 = v516;
											let v524 = v517;
											let v525 = v518;
											let v526 = v519;
											let v527 = (v525 + 4u);
											let v528 = (v527 < v505);
											let v529 = (!v528);
											var v530 = v524;
											var v531 = v523;
											var v532 = v522;
											var v533 = v521;
											if v528 {
												let v534 = v71 + (((v525 >> 2u) + 1u) * v396);
												let v535 = neighbors_[v534 * 4u];
												let v536 = neighbors_[v534 * 4u + 1u];
												let v537 = neighbors_[v534 * 4u + 2u];
												let v538 = neighbors_[v534 * 4u + 3u];
												v530 = v535;
												v531 = v536;
												v532 = v537;
												v533 = v538;
											}
											let v539 = v37 + v524;
											let v540 = point_[v539];
											let v541 = (bitcast<f32>(v540.x) - v40);
											let v542 = (bitcast<f32>(v540.y) - v41);
											let v543 = (bitcast<f32>(v540.z) - v42);
											let v544 = (v406 + (((v541 * (v407 + v541)) + (v542 * (v408 + v542))) + (v543 * (v409 + v543))));
											var v545 = f32();
											var v546 = true;
											if v395 {
												let v547 = v397 + v524;
												let v548 = nearest_walls_[v547];
												let v549 = bitcast<f32>(v548.x);
												let v550 = bitcast<f32>(v548.y);
												let v551 = bitcast<f32>(v548.z);
												let v552 = bitcast<f32>(v548.w);
												let v553 = v398 + v524;
												let v554 = nearest_walls_[v553];
												let v555 = bitcast<f32>(v554.x);
												let v556 = bitcast<f32>(v554.y);
												let v557 = bitcast<f32>(v554.z);
												let v558 = bitcast<f32>(v554.w);
												let v559 = (v503 + (((v497 * v541) + (v499 * v542)) + (v501 * v543)));
												let v560 = (((v497 * v549) + (v499 * v550)) + (v501 * v551));
												var v561 = v560;
												if v512 {
													v561 = max(v560, ((min(max((((((v549 * v549) + (v550 * v550)) + (v551 * v551)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v562 = (v552 - v559);
												let v563 = (((v497 * v555) + (v499 * v556)) + (v501 * v557));
												var v564 = v563;
												if v512 {
													v564 = max(v563, ((min(max((((((v555 * v555) + (v556 * v556)) + (v557 * v557)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v565 = max(v561, v564);
												let v566 = min(max(((v565 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v567 = (v562 + (v566 * ((v558 - v552) * min(max(((v565 - v561) * 1e+20f), 0f), 1f))));
												let v568 = max(v567, (v566 * v567));
												var v569 = v526;
												var v570 = 0f;
												if v513 {
													let v571 = (min(max(((v561 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v568 - v562) * 1e+20f), 0f), 1f));
													var v572 = v526;
													if (v571 > 0f) {
														let v573 = max((1f - (v65 * sqrt(max((v544 + (v411 * v562)), 0f)))), 0f);
														let v574 = (1f - (v573 * 2f));
														let v575 = ((v574 * ((v574 * ((v574 * ((v574 * ((v574 * ((v574 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v576 = v43 + v524;
														let v577 = motion_[v576];
														let v578 = v53 + ((v577.w >> 24u) & 15u) * 5u;
														v572 = (v526 + (((v573 * (v573 * v573)) * ((v574 * v575) + 1.4623327f)) * (v571 * bitcast<f32>(materials_[v578].x))));
													}
													v569 = v572;
													v570 = v571;
												}
												let v579 = max((1f - (v65 * sqrt(max((v544 + (v411 * v568)), 0f)))), 0f);
												let v580 = (1f - (v579 * 2f));
												let v581 = ((v580 * ((v580 * ((v580 * ((v580 * ((v580 * ((v580 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v582 = v43 + v524;
												let v583 = motion_[v582];
												let v584 = v53 + ((v583.w >> 24u) & 15u) * 5u;
												v545 = (v569 + (((v579 * (v579 * v579)) * ((v580 * v581) + 1.4623327f)) * ((1f - v570) * bitcast<f32>(materials_[v584].x))));
												v546 = false;
											}
											var v585 = v545;
											if v546 {
												let v586 = max((1f - (v65 * sqrt(max((v544 + 0f), 0f)))), 0f);
												let v587 = (1f - (v586 * 2f));
												let v588 = ((v587 * ((v587 * ((v587 * ((v587 * ((v587 * ((v587 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v589 = v43 + v524;
												let v590 = motion_[v589];
												let v591 = v53 + ((v590.w >> 24u) & 15u) * 5u;
												v585 = (v526 + (((v586 * (v586 * v586)) * ((v587 * v588) + 1.4623327f)) * bitcast<f32>(materials_[v591].x)));
											}
											let v592 = v37 + v523;
											let v593 = point_[v592];
											let v594 = (bitcast<f32>(v593.x) - v40);
											let v595 = (bitcast<f32>(v593.y) - v41);
											let v596 = (bitcast<f32>(v593.z) - v42);
											let v597 = (v406 + (((v594 * (v407 + v594)) + (v595 * (v408 + v595))) + (v596 * (v409 + v596))));
											var v598 = f32();
											var v599 = true;
											if v395 {
												let v600 = v397 + v523;
												let v601 = nearest_walls_[v600];
												let v602 = bitcast<f32>(v601.x);
												let v603 = bitcast<f32>(v601.y);
												let v604 = bitcast<f32>(v601.z);
												let v605 = bitcast<f32>(v601.w);
												let v606 = v398 + v523;
												let v607 = nearest_walls_[v606];
												let v608 = bitcast<f32>(v607.x);
												let v609 = bitcast<f32>(v607.y);
												let v610 = bitcast<f32>(v607.z);
												let v611 = bitcast<f32>(v607.w);
												let v612 = (v503 + (((v497 * v594) + (v499 * v595)) + (v501 * v596)));
												let v613 = (((v497 * v602) + (v499 * v603)) + (v501 * v604));
												var v614 = v613;
												if v512 {
													v614 = max(v613, ((min(max((((((v602 * v602) + (v603 * v603)) + (v604 * v604)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v615 = (v605 - v612);
												let v616 = (((v497 * v608) + (v499 * v609)) + (v501 * v610));
												var v617 = v616;
												if v512 {
													v617 = max(v616, ((min(max((((((v608 * v608) + (v609 * v609)) + (v610 * v610)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v618 = max(v614, v617);
												let v619 = min(max(((v618 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v620 = (v615 + (v619 * ((v611 - v605) * min(max(((v618 - v614) * 1e+20f), 0f), 1f))));
												let v621 = max(v620, (v619 * v620));
												var v622 = v585;
												var v623 = 0f;
												if v513 {
													let v624 = (min(max(((v614 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v621 - v615) * 1e+20f), 0f), 1f));
													var v625 = v585;
													if (v624 > 0f) {
														let v626 = max((1f - (v65 * sqrt(max((v597 + (v411 * v615)), 0f)))), 0f);
														let v627 = (1f - (v626 * 2f));
														let v628 = ((v627 * ((v627 * ((v627 * ((v627 * ((v627 * ((v627 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v629 = v43 + v523;
														let v630 = motion_[v629];
														let v631 = v53 + ((v630.w >> 24u) & 15u) * 5u;
														v625 = (v585 + (((v626 * (v626 * v626)) * ((v627 * v628) + 1.4623327f)) * (v624 * bitcast<f32>(materials_[v631].x))));
													}
													v622 = v625;
													v623 = v624;
												}
												let v632 = max((1f - (v65 * sqrt(max((v597 + (v411 * v621)), 0f)))), 0f);
												let v633 = (1f - (v632 * 2f));
												let v634 = ((v633 * ((v633 * ((v633 * ((v633 * ((v633 * ((v633 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v635 = v43 + v523;
												let v636 = motion_[v635];
												let v637 = v53 + ((v636.w >> 24u) & 15u) * 5u;
												v598 = (v622 + (((v632 * (v632 * v632)) * ((v633 * v634) + 1.4623327f)) * ((1f - v623) * bitcast<f32>(materials_[v637].x))));
												v599 = false;
											}
											var v638 = v598;
											if v599 {
												let v639 = max((1f - (v65 * sqrt(max((v597 + 0f), 0f)))), 0f);
												let v640 = (1f - (v639 * 2f));
												let v641 = ((v640 * ((v640 * ((v640 * ((v640 * ((v640 * ((v640 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v642 = v43 + v523;
												let v643 = motion_[v642];
												let v644 = v53 + ((v643.w >> 24u) & 15u) * 5u;
												v638 = (v585 + (((v639 * (v639 * v639)) * ((v640 * v641) + 1.4623327f)) * bitcast<f32>(materials_[v644].x)));
											}
											let v645 = v37 + v522;
											let v646 = point_[v645];
											let v647 = (bitcast<f32>(v646.x) - v40);
											let v648 = (bitcast<f32>(v646.y) - v41);
											let v649 = (bitcast<f32>(v646.z) - v42);
											let v650 = (v406 + (((v647 * (v407 + v647)) + (v648 * (v408 + v648))) + (v649 * (v409 + v649))));
											var v651 = f32();
											var v652 = true;
											if v395 {
												let v653 = v397 + v522;
												let v654 = nearest_walls_[v653];
												let v655 = bitcast<f32>(v654.x);
												let v656 = bitcast<f32>(v654.y);
												let v657 = bitcast<f32>(v654.z);
												let v658 = bitcast<f32>(v654.w);
												let v659 = v398 + v522;
												let v660 = nearest_walls_[v659];
												let v661 = bitcast<f32>(v660.x);
												let v662 = bitcast<f32>(v660.y);
												let v663 = bitcast<f32>(v660.z);
												let v664 = bitcast<f32>(v660.w);
												let v665 = (v503 + (((v497 * v647) + (v499 * v648)) + (v501 * v649)));
												let v666 = (((v497 * v655) + (v499 * v656)) + (v501 * v657));
												var v667 = v666;
												if v512 {
													v667 = max(v666, ((min(max((((((v655 * v655) + (v656 * v656)) + (v657 * v657)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v668 = (v658 - v665);
												let v669 = (((v497 * v661) + (v499 * v662)) + (v501 * v663));
												var v670 = v669;
												if v512 {
													v670 = max(v669, ((min(max((((((v661 * v661) + (v662 * v662)) + (v663 * v663)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v671 = max(v667, v670);
												let v672 = min(max(((v671 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v673 = (v668 + (v672 * ((v664 - v658) * min(max(((v671 - v667) * 1e+20f), 0f), 1f))));
												let v674 = max(v673, (v672 * v673));
												var v675 = v638;
												var v676 = 0f;
												if v513 {
													let v677 = (min(max(((v667 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v674 - v668) * 1e+20f), 0f), 1f));
													var v678 = v638;
													if (v677 > 0f) {
														let v679 = max((1f - (v65 * sqrt(max((v650 + (v411 * v668)), 0f)))), 0f);
														let v680 = (1f - (v679 * 2f));
														let v681 = ((v680 * ((v680 * ((v680 * ((v680 * ((v680 * ((v680 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v682 = v43 + v522;
														let v683 = motion_[v682];
														let v684 = v53 + ((v683.w >> 24u) & 15u) * 5u;
														v678 = (v638 + (((v679 * (v679 * v679)) * ((v680 * v681) + 1.4623327f)) * (v677 * bitcast<f32>(materials_[v684].x))));
													}
													v675 = v678;
													v676 = v677;
												}
												let v685 = max((1f - (v65 * sqrt(max((v650 + (v411 * v674)), 0f)))), 0f);
												let v686 = (1f - (v685 * 2f));
												let v687 = ((v686 * ((v686 * ((v686 * ((v686 * ((v686 * ((v686 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v688 = v43 + v522;
												let v689 = motion_[v688];
												let v690 = v53 + ((v689.w >> 24u) & 15u) * 5u;
												v651 = (v675 + (((v685 * (v685 * v685)) * ((v686 * v687) + 1.4623327f)) * ((1f - v676) * bitcast<f32>(materials_[v690].x))));
												v652 = false;
											}
											var v691 = v651;
											if v652 {
												let v692 = max((1f - (v65 * sqrt(max((v650 + 0f), 0f)))), 0f);
												let v693 = (1f - (v692 * 2f));
												let v694 = ((v693 * ((v693 * ((v693 * ((v693 * ((v693 * ((v693 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v695 = v43 + v522;
												let v696 = motion_[v695];
												let v697 = v53 + ((v696.w >> 24u) & 15u) * 5u;
												v691 = (v638 + (((v692 * (v692 * v692)) * ((v693 * v694) + 1.4623327f)) * bitcast<f32>(materials_[v697].x)));
											}
											let v698 = v37 + v521;
											let v699 = point_[v698];
											let v700 = (bitcast<f32>(v699.x) - v40);
											let v701 = (bitcast<f32>(v699.y) - v41);
											let v702 = (bitcast<f32>(v699.z) - v42);
											let v703 = (v406 + (((v700 * (v407 + v700)) + (v701 * (v408 + v701))) + (v702 * (v409 + v702))));
											var v704 = f32();
											var v705 = true;
											if v395 {
												let v706 = v397 + v521;
												let v707 = nearest_walls_[v706];
												let v708 = bitcast<f32>(v707.x);
												let v709 = bitcast<f32>(v707.y);
												let v710 = bitcast<f32>(v707.z);
												let v711 = bitcast<f32>(v707.w);
												let v712 = v398 + v521;
												let v713 = nearest_walls_[v712];
												let v714 = bitcast<f32>(v713.x);
												let v715 = bitcast<f32>(v713.y);
												let v716 = bitcast<f32>(v713.z);
												let v717 = bitcast<f32>(v713.w);
												let v718 = (v503 + (((v497 * v700) + (v499 * v701)) + (v501 * v702)));
												let v719 = (((v497 * v708) + (v499 * v709)) + (v501 * v710));
												var v720 = v719;
												if v512 {
													v720 = max(v719, ((min(max((((((v708 * v708) + (v709 * v709)) + (v710 * v710)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v721 = (v711 - v718);
												let v722 = (((v497 * v714) + (v499 * v715)) + (v501 * v716));
												var v723 = v722;
												if v512 {
													v723 = max(v722, ((min(max((((((v714 * v714) + (v715 * v715)) + (v716 * v716)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
												}
												let v724 = max(v720, v723);
												let v725 = min(max(((v724 + (-0.48f)) * 1e+20f), 0f), 1f);
												let v726 = (v721 + (v725 * ((v717 - v711) * min(max(((v724 - v720) * 1e+20f), 0f), 1f))));
												let v727 = max(v726, (v725 * v726));
												var v728 = v691;
												var v729 = 0f;
												if v513 {
													let v730 = (min(max(((v720 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v727 - v721) * 1e+20f), 0f), 1f));
													var v731 = v691;
													if (v730 > 0f) {
														let v732 = max((1f - (v65 * sqrt(max((v703 + (v411 * v721)), 0f)))), 0f);
														let v733 = (1f - (v732 * 2f));
														let v734 = ((v733 * ((v733 * ((v733 * ((v733 * ((v733 * ((v733 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
														let v735 = v43 + v521;
														let v736 = motion_[v735];
														let v737 = v53 + ((v736.w >> 24u) & 15u) * 5u;
														v731 = (v691 + (((v732 * (v732 * v732)) * ((v733 * v734) + 1.4623327f)) * (v730 * bitcast<f32>(materials_[v737].x))));
													}
													v728 = v731;
													v729 = v730;
												}
												let v738 = max((1f - (v65 * sqrt(max((v703 + (v411 * v727)), 0f)))), 0f);
												let v739 = (1f - (v738 * 2f));
												let v740 = ((v739 * ((v739 * ((v739 * ((v739 * ((v739 * ((v739 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v741 = v43 + v521;
												let v742 = motion_[v741];
												let v743 = v53 + ((v742.w >> 24u) & 15u) * 5u;
												v704 = (v728 + (((v738 * (v738 * v738)) * ((v739 * v740) + 1.4623327f)) * ((1f - v729) * bitcast<f32>(materials_[v743].x))));
												v705 = false;
											}
											var v744 = v704;
											if v705 {
												let v745 = max((1f - (v65 * sqrt(max((v703 + 0f), 0f)))), 0f);
												let v746 = (1f - (v745 * 2f));
												let v747 = ((v746 * ((v746 * ((v746 * ((v746 * ((v746 * ((v746 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
												let v748 = v43 + v521;
												let v749 = motion_[v748];
												let v750 = v53 + ((v749.w >> 24u) & 15u) * 5u;
												v744 = (v691 + (((v745 * (v745 * v745)) * ((v746 * v747) + 1.4623327f)) * bitcast<f32>(materials_[v750].x)));
											}
											if v529 {
												v520 = v744;
												break;
											}
											else {
												v514 = v533;
												v515 = v532;
												v516 = v531;
												v517 = v530;
												v518 = v527;
												v519 = v744;
												continue;
											}
										}
										v506 = v520;
									}
									let v751 = max((1f - (sqrt(v406) / v64)), 0f);
									let v752 = (1f - (v751 * 2f));
									let v753 = ((v752 * ((v752 * ((v752 * ((v752 * ((v752 * ((v752 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
									v494 = (v403 + (v405 * ((((v751 * (v751 * v751)) * ((v752 * v753) + 1.4623327f)) * (1f - f32(((0u - v505) & 3u)))) + v506)));
								}
								let v754 = (v402 + 1u);
								if ((v754 >> v281) != 0u) {
									v401 = v494;
									break;
								}
								else {
									v399 = v754;
									v400 = v494;
									continue;
								}
							}
							v392 = (v401 * 0.27670762f);
						}
						let v755 = (v149 + v392);
						var v756 = v755;
						if ((v45.w & 268435456u) != 0u) {
							var v757 = 0u;
							var v758 = 0u;
							var v759 = 0u;
							if v48 {
								let v760 = v46 * 2u + v34;
								let v761 = signature_[19u].z;
								let v762 = v761 + v34 * 2u;
								let v763 = nearby_[v760];
								v757 = v763.x;
								v758 = signature_[16u].x;
								v759 = v762;
							}
							let v764 = neighbor_count_[v67];
							let v765 = (v764 != 4294967295u);
							var v766 = v755;
							if ((v764 + 4294967295u) < 4294967294u) {
								let v767 = signature_[16u].x;
								let v768 = signature_[19u].z;
								let v769 = (v757 != 0u);
								var v770 = 0u;
								var v771 = v755;
								var v772 = f32();
								loop {
									let v773 = v770;
									let v774 = v771;
									let v775 = v71 + ((v773 >> 2u) * v767);
									let v776 = v775 * 4u + (v773 & 3u);
									let v777 = neighbors_[v776];
									let v778 = v37 + v777;
									let v779 = point_[v778];
									let v780 = (bitcast<f32>(v779.x) - v40);
									let v781 = (bitcast<f32>(v779.y) - v41);
									let v782 = (bitcast<f32>(v779.z) - v42);
									var v783 = 0u;
									var v784 = 0u;
									var v785 = 0u;
									if v48 {
										let v786 = v46 * 2u + v777;
										let v787 = v768 + v777 * 2u;
										let v788 = nearby_[v786];
										v783 = v788.x;
										v784 = v767;
										v785 = v787;
									}
									var v789 = 1f;
									if v769 {
										let v790 = (v783 != 0u);
										var v791 = 0u;
										var v792 = 1f;
										var v793 = f32();
										loop {
											let v794 = v791;
											let v795 = v792;
											let v796 = v759 + (v794 * v758) * 2u;
											let v797 = contacts_[v796];
											let v798 = bitcast<f32>(v797.x);
											let v799 = bitcast<f32>(v797.y);
											let v800 = bitcast<f32>(v797.z);
											let v801 = bitcast<f32>(v797.w);
											let v802 = contacts_[v796 + 1u];
											var v803 = v795;
											if v790 {
												var v804 = 0u;
												var v805 = v795;
												var v806 = f32();
												loop {
													let v807 = v804;
													let v808 = v805;
													let v809 = v785 + (v807 * v784) * 2u;
													let v810 = contacts_[v809];
													let v811 = bitcast<f32>(v810.x);
													let v812 = bitcast<f32>(v810.y);
													let v813 = bitcast<f32>(v810.z);
													let v814 = bitcast<f32>(v810.w);
													var v815 = v808;
													if ((!(((v801 + v814) + (((v780 * (v798 - v811)) + (v781 * (v799 - v812))) + (v782 * (v800 - v813)))) >= 0f)) & (!(min(v801, v814) <= 0f))) {
														let v816 = (((v798 * v811) + (v799 * v812)) + (v800 * v813));
														let v817 = contacts_[v809 + 1u];
														v815 = select(v808, v816, ((v802.w == v817.w) & (v816 < v808)));
													}
													let v818 = (v807 + 1u);
													if (v818 == v783) {
														v806 = v815;
														break;
													}
													else {
														v804 = v818;
														v805 = v815;
														continue;
													}
												}
												v803 = v806;
											}
											let v819 = (v794 + 1u);
											if (v819 == v757) {
												v793 = v803;
												break;
											}
											else {
												v791 = v819;
												v792 = v803;
												continue;
											}
										}
										v789 = v793;
									}
									var v820 = v774;
									if (!(v789 >= (-0.05f))) {
										let v821 = min(max((((-0.05f) - v789) * 1.6666667f), 0f), 1f);
										let v822 = max((1f - (sqrt((((v780 * v780) + (v781 * v781)) + (v782 * v782))) / v64)), 0f);
										let v823 = (1f - (v822 * 2f));
										let v824 = ((v823 * ((v823 * ((v823 * ((v823 * ((v823 * ((v823 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
										let v825 = v43 + v777;
										let v826 = motion_[v825];
										let v827 = v53 + ((v826.w >> 24u) & 15u) * 5u;
										let v828 = (v774 + (((((v822 * (v822 * v822)) * ((v823 * v824) + 1.4623327f)) * ((v821 * v821) * (-(3f - (v821 * 2f))))) * bitcast<f32>(materials_[v827].x)) * 0.27670762f));
										v820 = v828;
									}
									let v829 = (v773 + 1u);
									if (!(v765 & (v764 > v829))) {
										v772 = v820;
										break;
									}
									else {
										v770 = v829;
										v771 = v820;
										continue;
									}
								}
								v766 = v772;
							}
							v756 = v766;
						}
						v235 = v353;
						v236 = v756;
					}
					let v830 = signature_[22u].x;
					let v831 = v830 * 2u + v34;
					let v832 = density_state_[v831];
					let v833 = bitcast<f32>(v832.x);
					let v834 = bitcast<f32>(v832.y);
					let v835 = select(select(select(0u, 2147483648u, (v236 < 0.93f)), 1073741824u, ((v45.w & 536870912u) == 0u)), 0u, v47);
					let v836 = (v835 | (v45.w & 1073741823u));
					if (v836 != v45.w) {
						motion_[v44].w = v836;
					}
					let v837 = bitcast<f32>(signature_[17u].z);
					let v838 = min((v834 * v837), 0.15f);
					let v839 = ((v835 & 1073741824u) == 0u);
					var v840 = 0f;
					if (!v839) {
						let v841 = bitcast<f32>(signature_[1u].z);
						let v842 = bitcast<f32>(signature_[1u].w);
						let v843 = bitcast<f32>(signature_[2u].x);
						let v844 = bitcast<f32>(signature_[16u].z);
						let v845 = min(max((min((v838 * (-1.5f)), 0.008f) - v838), 0f), min((min(((v63 * 4e+02f) * sqrt((((v841 * v841) + (v842 * v842)) + (v843 * v843)))), 101f) / (v844 * v844)), 0.07f));
						v840 = v845;
					}
					let v846 = (-v840);
					let v847 = max(v838, v846);
					var v848 = f32();
					var v849 = true;
					if (!(v833 == 0f)) {
						let v850 = max((v236 - v833), v846);
						let v851 = (v833 + (v850 - select((v837 * v850), v847, (v837 > 2f))));
						v848 = (v851 - ((v851 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
						v849 = false;
					}
					var v852 = v848;
					if v849 {
						v852 = max((v236 * (1f - (v236 * v847))), 1f);
					}
					let v853 = min(max(v852, max((v236 * 0.86956525f), 0.8f)), max(v236, 1f));
					let v854 = select(v853, max(v853, min((v236 - (v853 * ((max(v847, 0f) + 0.01f) * v853))), 1.06f)), v235);
					let v855 = (max((v236 - v854), v846) / (v854 * v854));
					let v856 = (v847 + ((v855 - v847) * select(0.033333335f, 0.06666667f, (v855 < min(v847, 0f)))));
					let v857 = select((v856 - min(max((v856 + 0.002f), 0f), (max((1f - v236), 0f) * 0.1f))), v856, v839);
					let v858 = neighbor_count_[v67];
					let v859 = signature_[22u].z;
					let v860 = v859 * 4u + v34;
					compression_[v860] = bitcast<u32>(max((v236 + (-1f)), 0f));
					density_state_[v831] = vec2u(bitcast<u32>(select(v854, 0f, (v858 == 4294967295u))), bitcast<u32>(v857));
					v62 = (v150 * max((v855 + ((v855 - v857) * 0.25f)), v846));
				}
				v52 = v62;
			}
			let v861 = signature_[23u].x;
			let v862 = v861 + v34;
			pressure_point_[v862] = vec4u(bitcast<u32>(v40), bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v52));
		}
	}
}
