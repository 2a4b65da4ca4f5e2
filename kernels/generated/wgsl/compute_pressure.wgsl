@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> point_: array<vec4u>;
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
				let v53 = bitcast<f32>(signature_[0u].z);
				let v54 = (v53 * 4.6f);
				let v55 = (1f / v54);
				let v56 = signature_[15u].x;
				let v57 = v56 * 4u + v34;
				let v58 = neighbor_count_[v57];
				let v59 = select(v58, 0u, (v58 == 4294967295u));
				let v60 = signature_[14u].z;
				let v61 = v60 + v34;
				var v62 = 0f;
				if (v59 != 0u) {
					let v63 = neighbors_[v61 * 4u + 3u];
					let v64 = neighbors_[v61 * 4u + 2u];
					let v65 = neighbors_[v61 * 4u + 1u];
					let v66 = neighbors_[v61 * 4u];
					let v67 = signature_[16u].x;
					var v68 = v63;
					var v69 = v64;
					var v70 = v65;
					var v71 = v66;
					var v72 = 0u;
					var v73 = 0f;
					var v74 = f32();
					loop {
						let v75 = v68;
						let v76 = v69;
						let v77 = v70;
						let v78 = v71;
						let v79 = v72;
						let v80 = v73;
						let v81 = (v79 + 4u);
						let v82 = (v81 < v59);
						let v83 = (!v82);
						var v84 = v78;
						var v85 = v77;
						var v86 = v76;
						var v87 = v75;
						if v82 {
							let v88 = v61 + (((v79 >> 2u) + 1u) * v67);
							let v89 = neighbors_[v88 * 4u];
							let v90 = neighbors_[v88 * 4u + 1u];
							let v91 = neighbors_[v88 * 4u + 2u];
							let v92 = neighbors_[v88 * 4u + 3u];
							v84 = v89;
							v85 = v90;
							v86 = v91;
							v87 = v92;
						}
						let v93 = v37 + v78;
						let v94 = point_[v93];
						let v95 = (bitcast<f32>(v94.x) - v40);
						let v96 = (bitcast<f32>(v94.y) - v41);
						let v97 = (bitcast<f32>(v94.z) - v42);
						let v98 = max((1f - (v55 * sqrt((((v95 * v95) + (v96 * v96)) + (v97 * v97))))), 0f);
						let v99 = (1f - (v98 * 2f));
						let v100 = (v99 * ((v99 * ((v99 * ((v99 * ((v99 * ((v99 * ((v99 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f)));
						let v101 = v37 + v77;
						let v102 = point_[v101];
						let v103 = (bitcast<f32>(v102.x) - v40);
						let v104 = (bitcast<f32>(v102.y) - v41);
						let v105 = (bitcast<f32>(v102.z) - v42);
						let v106 = max((1f - (v55 * sqrt((((v103 * v103) + (v104 * v104)) + (v105 * v105))))), 0f);
						let v107 = (1f - (v106 * 2f));
						let v108 = ((v107 * ((v107 * ((v107 * ((v107 * ((v107 * ((v107 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v109 = v37 + v76;
						let v110 = point_[v109];
						let v111 = (bitcast<f32>(v110.x) - v40);
						let v112 = (bitcast<f32>(v110.y) - v41);
						let v113 = (bitcast<f32>(v110.z) - v42);
						let v114 = max((1f - (v55 * sqrt((((v111 * v111) + (v112 * v112)) + (v113 * v113))))), 0f);
						let v115 = (1f - (v114 * 2f));
						let v116 = ((v115 * ((v115 * ((v115 * ((v115 * ((v115 * ((v115 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v117 = (((v80 + ((v98 * (v98 * v98)) * (v100 + 1.4623327f))) + ((v106 * (v106 * v106)) * ((v107 * v108) + 1.4623327f))) + ((v114 * (v114 * v114)) * ((v115 * v116) + 1.4623327f)));
						let v118 = v37 + v75;
						let v119 = point_[v118];
						let v120 = (bitcast<f32>(v119.x) - v40);
						let v121 = (bitcast<f32>(v119.y) - v41);
						let v122 = (bitcast<f32>(v119.z) - v42);
						let v123 = max((1f - (v55 * sqrt((((v120 * v120) + (v121 * v121)) + (v122 * v122))))), 0f);
						let v124 = (1f - (v123 * 2f));
						let v125 = ((v124 * ((v124 * ((v124 * ((v124 * ((v124 * ((v124 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v126 = (v117 + ((v123 * (v123 * v123)) * ((v124 * v125) + 1.4623327f)));
						if v83 {
							v74 = v126;
							break;
						}
						else {
							v68 = v87;
							v69 = v86;
							v70 = v85;
							v71 = v84;
							v72 = v81;
							v73 = v126;
							continue;
						}
					}
					v62 = v74;
				}
				let v127 = ((((1f - f32(((0u - v59) & 3u))) * 0.9999999f) + v62) * 0.27670762f);
				let v128 = min((f32(v59) / 22f), 1f);
				let v129 = (v53 * 3.2f);
				var v130 = 0f;
				var v131 = 0f;
				var v132 = 0f;
				var v133 = 0f;
				var v134 = 0f;
				var v135 = 0f;
				var v136 = 0f;
				var v137 = 0f;
				var v138 = 0f;
				var v139 = 0f;
				var v140 = 0f;
				var v141 = 0f;
				var v142 = 0u;
				if (signature_[8u].x != 0u) {
					let v143 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v144 = bitcast<f32>(signature_[6u].x);
					let v145 = bitcast<f32>(signature_[6u].y);
					let v146 = bitcast<f32>(signature_[6u].z);
					let v147 = (((v144 * v144) + (v145 * v145)) + (v146 * v146));
					var v148 = f32();
					var v149 = f32();
					var v150 = f32();
					var v151 = f32();
					var v152 = f32();
					var v153 = f32();
					var v154 = f32();
					var v155 = f32();
					var v156 = f32();
					var v157 = true;
					if (!((abs(v143) * v147) < 1e-20f)) {
						let v158 = sqrt(v147);
						let v159 = (v158 * (-v143));
						let v160 = (1f / v158);
						let v161 = (v144 * v160);
						let v162 = (v145 * v160);
						let v163 = (v146 * v160);
						let v164 = (abs(v159) < 0.03f);
						var v165 = f32();
						var v166 = true;
						if (!v164) {
							v165 = sin(v159);
							v166 = false;
						}
						var v167 = v165;
						if v166 {
							v167 = (v159 * (1f - ((v159 * v159) / 6f)));
						}
						let v168 = select((1f - cos(v159)), (v159 * (v167 * 0.5f)), v164);
						let v169 = bitcast<f32>(signature_[2u].y);
						let v170 = bitcast<f32>(signature_[2u].z);
						let v171 = bitcast<f32>(signature_[2u].w);
						let v172 = ((v162 * v171) - (v163 * v170));
						let v173 = ((v163 * v169) - (v161 * v171));
						let v174 = ((v161 * v170) - (v162 * v169));
						let v175 = bitcast<f32>(signature_[3u].x);
						let v176 = bitcast<f32>(signature_[3u].y);
						let v177 = bitcast<f32>(signature_[3u].z);
						let v178 = ((v162 * v177) - (v163 * v176));
						let v179 = ((v163 * v175) - (v161 * v177));
						let v180 = ((v161 * v176) - (v162 * v175));
						let v181 = bitcast<f32>(signature_[3u].w);
						let v182 = bitcast<f32>(signature_[4u].x);
						let v183 = bitcast<f32>(signature_[4u].y);
						let v184 = ((v162 * v183) - (v163 * v182));
						let v185 = ((v163 * v181) - (v161 * v183));
						let v186 = ((v161 * v182) - (v162 * v181));
						v148 = ((v183 + (v167 * v186)) + (v168 * ((v161 * v185) - (v162 * v184))));
						v149 = ((v182 + (v167 * v185)) + (v168 * ((v163 * v184) - (v161 * v186))));
						v150 = ((v181 + (v167 * v184)) + (v168 * ((v162 * v186) - (v163 * v185))));
						v151 = ((v177 + (v167 * v180)) + (v168 * ((v161 * v179) - (v162 * v178))));
						v152 = ((v176 + (v167 * v179)) + (v168 * ((v163 * v178) - (v161 * v180))));
						v153 = ((v175 + (v167 * v178)) + (v168 * ((v162 * v180) - (v163 * v179))));
						v154 = ((v169 + (v167 * v172)) + (v168 * ((v162 * v174) - (v163 * v173))));
						v155 = ((v170 + (v167 * v173)) + (v168 * ((v163 * v172) - (v161 * v174))));
						v156 = ((v171 + (v167 * v174)) + (v168 * ((v161 * v173) - (v162 * v172))));
						v157 = false;
					}
					var v187 = v156;
					var v188 = v155;
					var v189 = v154;
					var v190 = v153;
					var v191 = v152;
					var v192 = v151;
					var v193 = v150;
					var v194 = v149;
					var v195 = v148;
					if v157 {
						v187 = bitcast<f32>(signature_[2u].w);
						v188 = bitcast<f32>(signature_[2u].z);
						v189 = bitcast<f32>(signature_[2u].y);
						v190 = bitcast<f32>(signature_[3u].x);
						v191 = bitcast<f32>(signature_[3u].y);
						v192 = bitcast<f32>(signature_[3u].z);
						v193 = bitcast<f32>(signature_[3u].w);
						v194 = bitcast<f32>(signature_[4u].x);
						v195 = bitcast<f32>(signature_[4u].y);
					}
					let v196 = (v40 - (bitcast<f32>(signature_[4u].z) - (v143 * bitcast<f32>(signature_[5u].y))));
					let v197 = (v41 - (bitcast<f32>(signature_[4u].w) - (v143 * bitcast<f32>(signature_[5u].z))));
					let v198 = (v42 - (bitcast<f32>(signature_[5u].x) - (v143 * bitcast<f32>(signature_[5u].w))));
					let v199 = (((v189 * v196) + (v188 * v197)) + (v187 * v198));
					let v200 = (((v190 * v196) + (v191 * v197)) + (v192 * v198));
					let v201 = (((v193 * v196) + (v194 * v197)) + (v195 * v198));
					let v202 = (bitcast<f32>(signature_[6u].w) - v129);
					let v203 = (bitcast<f32>(signature_[7u].x) - v129);
					let v204 = (bitcast<f32>(signature_[7u].y) - v129);
					let v205 = ((((select(0u, 2u, (v200 > v203)) | u32((v200 < (-v203)))) << 2u) | (select(0u, 2u, (v199 > v202)) | u32((v199 < (-v202))))) | ((select(0u, 2u, (v201 > v204)) | u32((v201 < (-v204)))) << 4u));
					v130 = v189;
					v131 = v188;
					v132 = v187;
					v133 = v190;
					v134 = v191;
					v135 = v192;
					v136 = v193;
					v137 = v194;
					v138 = v195;
					v139 = v199;
					v140 = v200;
					v141 = v201;
					v142 = v205;
				}
				var v206 = 0u;
				var v207 = 0u;
				var v208 = 0u;
				if v48 {
					let v209 = v46 * 2u + v34;
					let v210 = signature_[19u].z;
					let v211 = v210 + v34 * 2u;
					let v212 = nearby_[v209];
					v206 = v212.x;
					v207 = signature_[16u].x;
					v208 = v211;
				}
				var v213 = false;
				var v214 = v127;
				if ((v206 | v142) != 0u) {
					var v215 = 0u;
					if (v142 != 0u) {
						let v216 = bitcast<f32>(signature_[6u].w);
						let v217 = bitcast<f32>(signature_[7u].x);
						let v218 = bitcast<f32>(signature_[7u].y);
						var v219 = v142;
						var v220 = 0u;
						var v221 = u32();
						loop {
							let v222 = v219;
							let v223 = v220;
							let v224 = countTrailingZeros(v222);
							let v225 = select(0f, 1f, (v224 < 2u));
							let v226 = select(0f, 1f, ((v224 & 30u) == 2u));
							let v227 = select(0f, 1f, (v224 > 3u));
							let v228 = ((v224 & 1u) == 0u);
							let v229 = select((-v227), v227, v228);
							let v230 = select((-v226), v226, v228);
							let v231 = select((-v225), v225, v228);
							let v232 = (((v218 * v227) + ((v216 * v225) + (v217 * v226))) + ((v141 * v229) + ((v139 * v231) + (v140 * v230))));
							let v233 = ((v136 * v229) + ((v130 * v231) + (v133 * v230)));
							let v234 = ((v137 * v229) + ((v131 * v231) + (v134 * v230)));
							let v235 = ((v138 * v229) + ((v132 * v231) + (v135 * v230)));
							var v236 = 0u;
							if (v223 != 0u) {
								var v237 = v223;
								var v238 = u32();
								loop {
									let v239 = v237;
									let v240 = (v239 + 4294967295u);
									let v241 = v240 * 2u;
									let v242 = stack[v241 * 4u + 4u];
									var v243 = v239;
									var v244 = true;
									if (bitcast<f32>(v242) > v232) {
										if (v239 < 5u) {
											let v245 = v239 * 2u;
											let v246 = stack[v241 * 4u + 1u];
											let v247 = stack[v241 * 4u + 2u];
											let v248 = stack[v241 * 4u + 3u];
											let v249 = stack[v241 * 4u + 4u];
											let v250 = stack[v241 * 4u + 5u];
											let v251 = stack[v241 * 4u + 6u];
											let v252 = stack[v241 * 4u + 7u];
											let v253 = stack[v241 * 4u + 8u];
											stack[v245 * 4u + 1u] = v246;
											stack[v245 * 4u + 2u] = v247;
											stack[v245 * 4u + 3u] = v248;
											stack[v245 * 4u + 4u] = v249;
											stack[v245 * 4u + 5u] = v250;
											stack[v245 * 4u + 6u] = v251;
											stack[v245 * 4u + 7u] = v252;
											stack[v245 * 4u + 8u] = v253;
										}
										v243 = 0u;
										v244 = (v240 == 0u);
									}
									if v244 {
										v238 = v243;
										break;
									}
									else {
										v237 = v240;
										continue;
									}
								}
								v236 = v238;
							}
							if (v236 < 5u) {
								let v254 = v236 * 2u;
								stack[v254 * 4u + 1u] = bitcast<u32>(v233);
								stack[v254 * 4u + 2u] = bitcast<u32>(v234);
								stack[v254 * 4u + 3u] = bitcast<u32>(v235);
								stack[v254 * 4u + 4u] = bitcast<u32>(v232);
								stack[v254 * 4u + 5u] = 1065353216u;
								stack[v254 * 4u + 6u] = 4294967295u;
								let v255 = stack[v254 * 4u + 7u];
								stack[v254 * 4u + 7u] = ((v255 & ~(255u << 0u)) | (u32(0u) << 0u));
								let v256 = stack[v254 * 4u + 7u];
								stack[v254 * 4u + 7u] = ((v256 & ~(255u << 8u)) | (u32(0u) << 8u));
								stack[v254 * 4u + 8u] = 2137108966u;
							}
							let v257 = (min(v223, 4u) + 1u);
							let v258 = ((v222 + 4294967295u) & v222);
							if (v258 == 0u) {
								v221 = v257;
								break;
							}
							else {
								v219 = v258;
								v220 = v257;
								continue;
							}
						}
						v215 = v221;
					}
					var v259 = v215;
					if (v206 != 0u) {
						let v260 = (v206 != 1u);
						let v261 = signature_[12u].z;
						var v262 = 0u;
						var v263 = v215;
						var v264 = u32();
						loop {
							let v265 = v262;
							let v266 = v263;
							let v267 = v208 + (v265 * v207) * 2u;
							let v268 = contacts_[v267];
							let v269 = bitcast<f32>(v268.x);
							let v270 = bitcast<f32>(v268.y);
							let v271 = bitcast<f32>(v268.z);
							let v272 = bitcast<f32>(v268.w);
							let v273 = contacts_[v267 + 1u];
							let v274 = bitcast<f32>(v273.x);
							let v275 = bitcast<f32>(v273.y);
							let v276 = bitcast<f32>(v273.z);
							var v277 = 0f;
							if v260 {
								let v278 = v261 + v273.w * 25u;
								let v279 = colliders_[v278 + 24u];
								v277 = ((bitcast<f32>(v279.y) + bitcast<f32>(v279.z)) + bitcast<f32>(v279.w));
							}
							let v280 = (((v274 * v274) + (v275 * v275)) + (v276 * v276));
							let v281 = (((v269 * v274) + (v270 * v275)) + (v271 * v276));
							let v282 = select(3e+38f, v277, (v277 > 0f));
							let v283 = u32((v280 > 0f));
							let v284 = u32(((v281 < 0f) & ((v281 * v281) > (v280 * 0.85f))));
							var v285 = 0u;
							if (v266 != 0u) {
								var v286 = v266;
								var v287 = u32();
								loop {
									let v288 = v286;
									let v289 = (v288 + 4294967295u);
									let v290 = v289 * 2u;
									let v291 = stack[v290 * 4u + 4u];
									var v292 = v288;
									var v293 = true;
									if (bitcast<f32>(v291) > v272) {
										if (v288 < 5u) {
											let v294 = v288 * 2u;
											let v295 = stack[v290 * 4u + 1u];
											let v296 = stack[v290 * 4u + 2u];
											let v297 = stack[v290 * 4u + 3u];
											let v298 = stack[v290 * 4u + 4u];
											let v299 = stack[v290 * 4u + 5u];
											let v300 = stack[v290 * 4u + 6u];
											let v301 = stack[v290 * 4u + 7u];
											let v302 = stack[v290 * 4u + 8u];
											stack[v294 * 4u + 1u] = v295;
											stack[v294 * 4u + 2u] = v296;
											stack[v294 * 4u + 3u] = v297;
											stack[v294 * 4u + 4u] = v298;
											stack[v294 * 4u + 5u] = v299;
											stack[v294 * 4u + 6u] = v300;
											stack[v294 * 4u + 7u] = v301;
											stack[v294 * 4u + 8u] = v302;
										}
										v292 = 0u;
										v293 = (v289 == 0u);
									}
									if v293 {
										v287 = v292;
										break;
									}
									else {
										v286 = v289;
										continue;
									}
								}
								v285 = v287;
							}
							if (v285 < 5u) {
								let v303 = v285 * 2u;
								stack[v303 * 4u + 1u] = bitcast<u32>(v269);
								stack[v303 * 4u + 2u] = bitcast<u32>(v270);
								stack[v303 * 4u + 3u] = bitcast<u32>(v271);
								stack[v303 * 4u + 4u] = bitcast<u32>(v272);
								stack[v303 * 4u + 5u] = 1065353216u;
								stack[v303 * 4u + 6u] = v273.w;
								let v304 = stack[v303 * 4u + 7u];
								stack[v303 * 4u + 7u] = ((v304 & ~(255u << 0u)) | (u32(v283) << 0u));
								let v305 = stack[v303 * 4u + 7u];
								stack[v303 * 4u + 7u] = ((v305 & ~(255u << 8u)) | (u32(v284) << 8u));
								stack[v303 * 4u + 8u] = bitcast<u32>(v282);
							}
							let v306 = (min(v266, 4u) + 1u);
							let v307 = (v265 + 1u);
							if (v307 == v206) {
								v264 = v306;
								break;
							}
							else {
								v262 = v307;
								v263 = v306;
								continue;
							}
						}
						v259 = v264;
					}
					stack[0u] = v259;
					let v308 = (v259 > 1u);
					if v308 {
						var v309 = 1u;
						loop {
							let v310 = v309;
							let v311 = v310 * 2u;
							let v312 = stack[v311 * 4u + 5u];
							let v313 = stack[v311 * 4u + 1u];
							let v314 = bitcast<f32>(v313);
							let v315 = stack[v311 * 4u + 2u];
							let v316 = bitcast<f32>(v315);
							let v317 = stack[v311 * 4u + 3u];
							let v318 = bitcast<f32>(v317);
							var v319 = bitcast<f32>(v312);
							var v320 = 0u;
							var v321 = f32();
							loop {
								let v322 = v319;
								let v323 = v320;
								let v324 = v323 * 2u;
								let v325 = stack[v324 * 4u + 1u];
								let v326 = stack[v324 * 4u + 2u];
								let v327 = stack[v324 * 4u + 3u];
								let v328 = (v322 * (1f - min(max((((((v314 * bitcast<f32>(v325)) + (v316 * bitcast<f32>(v326))) + (v318 * bitcast<f32>(v327))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v329 = (v323 + 1u);
								if (v329 == v310) {
									v321 = v328;
									break;
								}
								else {
									v319 = v328;
									v320 = v329;
									continue;
								}
							}
							stack[v311 * 4u + 5u] = bitcast<u32>(v321);
							let v330 = (v310 + 1u);
							if (v330 == v259) {
								break;
							}
							else {
								v309 = v330;
								continue;
							}
						}
					}
					var v331 = false;
					if ((v206 != 0u) & v308) {
						let v332 = (v53 * 2.4f);
						var v333 = 1u;
						var v334 = false;
						var v335 = bool();
						loop {
							let v336 = v333;
							let v337 = v334;
							let v338 = v336 * 2u;
							let v339 = stack[v338 * 4u + 1u];
							let v340 = bitcast<f32>(v339);
							let v341 = stack[v338 * 4u + 2u];
							let v342 = bitcast<f32>(v341);
							let v343 = stack[v338 * 4u + 3u];
							let v344 = bitcast<f32>(v343);
							let v345 = stack[v338 * 4u + 6u];
							var v346 = 0u;
							var v347 = v337;
							var v348 = bool();
							loop {
								let v349 = v346;
								let v350 = v347;
								let v351 = v349 * 2u;
								let v352 = stack[v351 * 4u + 1u];
								let v353 = stack[v351 * 4u + 2u];
								let v354 = stack[v351 * 4u + 3u];
								let v355 = (((v340 * bitcast<f32>(v352)) + (v342 * bitcast<f32>(v353))) + (v344 * bitcast<f32>(v354)));
								var v356 = true;
								if (v355 <= (-0.999f)) {
									let v357 = stack[v338 * 4u + 4u];
									let v358 = stack[v351 * 4u + 4u];
									v356 = (!((bitcast<f32>(v357) + bitcast<f32>(v358)) > v332));
								}
								let v359 = stack[v351 * 4u + 6u];
								var v360 = bool();
								var v361 = true;
								if (v345 != v359) {
									let v362 = stack[v338 * 4u + 7u];
									let v363 = stack[v351 * 4u + 7u];
									v360 = select(((abs(v355) > 0.1f) & v356), true, select(((((v363 >> 0u) & 255u) & 1u) != 0u), true, ((((v362 >> 0u) & 255u) & 1u) != 0u)));
									v361 = false;
								}
								var v364 = v360;
								if v361 {
									let v365 = stack[v338 * 4u + 7u];
									let v366 = stack[v351 * 4u + 7u];
									v364 = (!select(((((v366 >> 8u) & 255u) & 1u) != 0u), true, select(((((v365 >> 8u) & 255u) & 1u) != 0u), true, (!(v355 > 0.1f)))));
								}
								let v367 = (v350 | v364);
								let v368 = (v349 + 1u);
								if (v368 == v336) {
									v348 = v367;
									break;
								}
								else {
									v346 = v368;
									v347 = v367;
									continue;
								}
							}
							let v369 = (v336 + 1u);
							if (v369 == v259) {
								v335 = v348;
								break;
							}
							else {
								v333 = v369;
								v334 = v348;
								continue;
							}
						}
						v331 = v335;
					}
					var v370 = 0f;
					if (v259 != 0u) {
						let v371 = (v53 * 6.4f);
						let v372 = (v371 * v371);
						let v373 = (signature_[13u].x != 0u);
						let v374 = signature_[16u].x;
						let v375 = signature_[20u].x;
						let v376 = v375 + v374;
						var v377 = 1u;
						var v378 = 0f;
						var v379 = f32();
						loop {
							let v380 = v377;
							let v381 = v378;
							let v382 = countTrailingZeros(v380);
							var v383 = 1f;
							var v384 = 0f;
							var v385 = 0f;
							var v386 = 0f;
							var v387 = 0f;
							var v388 = v382;
							var v389 = 0f;
							if (v380 != 0u) {
								var v390 = v380;
								var v391 = 0f;
								var v392 = v382;
								var v393 = 0f;
								var v394 = 0f;
								var v395 = 0f;
								var v396 = 0f;
								var v397 = 1f;
								var v398 = u32();
								var v399 = f32();
								var v400 = f32();
								var v401 = f32();
								var v402 = f32();
								var v403 = f32();
								var v404 = f32();
								loop {
									let v405 = v390;
									let v406 = v391;
									let v407 = v392;
									let v408 = v393;
									let v409 = v394;
									let v410 = v395;
									let v411 = v396;
									let v412 = v397;
									let v413 = countTrailingZeros(v405);
									let v414 = v413 * 2u;
									let v415 = stack[v414 * 4u + 1u];
									let v416 = bitcast<f32>(v415);
									let v417 = stack[v414 * 4u + 2u];
									let v418 = bitcast<f32>(v417);
									let v419 = stack[v414 * 4u + 3u];
									let v420 = bitcast<f32>(v419);
									let v421 = stack[v414 * 4u + 4u];
									let v422 = stack[v414 * 4u + 5u];
									let v423 = bitcast<f32>(v422);
									let v424 = stack[v414 * 4u + 6u];
									let v425 = stack[v414 * 4u + 8u];
									let v426 = bitcast<f32>(v425);
									let v427 = max(bitcast<f32>(v421), 0f);
									let v428 = (1u << v413);
									var v429 = v427;
									var v430 = v412;
									if (v428 != v380) {
										var v431 = (v428 ^ v380);
										var v432 = v427;
										var v433 = v412;
										var v434 = f32();
										var v435 = f32();
										loop {
											let v436 = v431;
											let v437 = v432;
											let v438 = v433;
											let v439 = countTrailingZeros(v436);
											let v440 = v439 * 2u;
											let v441 = stack[v440 * 4u + 1u];
											let v442 = stack[v440 * 4u + 2u];
											let v443 = stack[v440 * 4u + 3u];
											let v444 = stack[v440 * 4u + 4u];
											let v445 = max((-(((v416 * bitcast<f32>(v441)) + (v418 * bitcast<f32>(v442))) + (v420 * bitcast<f32>(v443)))), 0f);
											let v446 = (v437 + (max(bitcast<f32>(v444), 0f) * v445));
											let v447 = select(v438, (v438 * (v445 + 1f)), (v439 > v413));
											let v448 = ((v436 + 4294967295u) & v436);
											if (v448 == 0u) {
												v434 = v446;
												v435 = v447;
												break;
											}
											else {
												v431 = v448;
												v432 = v446;
												v433 = v447;
												continue;
											}
										}
										v429 = v434;
										v430 = v435;
									}
									let v449 = (v423 * v430);
									let v450 = (v429 * 4f);
									let v451 = (v411 + (v427 * v450));
									let v452 = (v410 + (v416 * v450));
									let v453 = (v409 + (v418 * v450));
									let v454 = (v408 + (v420 * v450));
									var v455 = true;
									if (v405 != v380) {
										let v456 = v407 * 2u;
										let v457 = stack[v456 * 4u + 8u];
										let v458 = bitcast<f32>(v457);
										var v459 = bool();
										var v460 = true;
										if (v426 == v458) {
											let v461 = stack[v456 * 4u + 6u];
											var v462 = bool();
											var v463 = true;
											if (v424 != v461) {
												v462 = (v424 < v461);
												v463 = false;
											}
											var v464 = v462;
											if v463 {
												let v465 = stack[v456 * 4u + 1u];
												let v466 = stack[v456 * 4u + 2u];
												let v467 = stack[v456 * 4u + 3u];
												v464 = (((((v416 - bitcast<f32>(v465)) * 0.31f) - (v418 - bitcast<f32>(v466))) + ((v420 - bitcast<f32>(v467)) * 0.57f)) > 0f);
											}
											v459 = v464;
											v460 = false;
										}
										var v468 = v459;
										if v460 {
											v468 = (v426 < v458);
										}
										v455 = v468;
									}
									var v469 = v407;
									var v470 = v406;
									if v455 {
										v469 = v413;
										v470 = v450;
									}
									let v471 = ((v405 + 4294967295u) & v405);
									if (v471 == 0u) {
										v398 = v469;
										v399 = v470;
										v400 = v449;
										v401 = v451;
										v402 = v452;
										v403 = v453;
										v404 = v454;
										break;
									}
									else {
										v390 = v471;
										v391 = v470;
										v392 = v469;
										v393 = v454;
										v394 = v453;
										v395 = v452;
										v396 = v451;
										v397 = v449;
										continue;
									}
								}
								v383 = v400;
								v384 = v401;
								v385 = v402;
								v386 = v403;
								v387 = v404;
								v388 = v398;
								v389 = v399;
							}
							var v472 = v381;
							if ((v383 > 0.01f) & (v384 < v372)) {
								let v473 = v388 * 2u;
								let v474 = stack[v473 * 4u + 1u];
								let v475 = bitcast<f32>(v474);
								let v476 = stack[v473 * 4u + 2u];
								let v477 = bitcast<f32>(v476);
								let v478 = stack[v473 * 4u + 3u];
								let v479 = bitcast<f32>(v478);
								let v480 = stack[v473 * 4u + 4u];
								let v481 = bitcast<f32>(v480);
								let v482 = neighbor_count_[v57];
								let v483 = select(v482, 0u, (v482 == 4294967295u));
								var v484 = 0f;
								if (v483 != 0u) {
									let v485 = neighbors_[v61 * 4u + 3u];
									let v486 = neighbors_[v61 * 4u + 2u];
									let v487 = neighbors_[v61 * 4u + 1u];
									let v488 = neighbors_[v61 * 4u];
									let v489 = stack[v473 * 4u + 7u];
									let v490 = ((((v489 >> 8u) & 255u) & 1u) != 0u);
									let v491 = (v380 == 1u);
									var v492 = v485;
									var v493 = v486;
									var v494 = v487;
									var v495 = v488;
									var v496 = 0u;
									var v497 = 0f;
									var v498 = f32();
									loop {
										let v499 = v492;
										let v500 = v493;
										let v501 = v494;
										let v502 = v495;
										let v503 = v496;
										let v504 = v497;
										let v505 = (v503 + 4u);
										let v506 = (v505 < v483);
										let v507 = (!v506);
										var v508 = v502;
										var v509 = v501;
										var v510 = v500;
										var v511 = v499;
										if v506 {
											let v512 = v61 + (((v503 >> 2u) + 1u) * v374);
											let v513 = neighbors_[v512 * 4u];
											let v514 = neighbors_[v512 * 4u + 1u];
											let v515 = neighbors_[v512 * 4u + 2u];
											let v516 = neighbors_[v512 * 4u + 3u];
											v508 = v513;
											v509 = v514;
											v510 = v515;
											v511 = v516;
										}
										let v517 = v37 + v502;
										let v518 = point_[v517];
										let v519 = (bitcast<f32>(v518.x) - v40);
										let v520 = (bitcast<f32>(v518.y) - v41);
										let v521 = (bitcast<f32>(v518.z) - v42);
										let v522 = (v384 + (((v519 * (v385 + v519)) + (v520 * (v386 + v520))) + (v521 * (v387 + v521))));
										var v523 = f32();
										var v524 = true;
										if v373 {
											let v525 = v375 + v502;
											let v526 = nearest_walls_[v525];
											let v527 = bitcast<f32>(v526.x);
											let v528 = bitcast<f32>(v526.y);
											let v529 = bitcast<f32>(v526.z);
											let v530 = bitcast<f32>(v526.w);
											let v531 = v376 + v502;
											let v532 = nearest_walls_[v531];
											let v533 = bitcast<f32>(v532.x);
											let v534 = bitcast<f32>(v532.y);
											let v535 = bitcast<f32>(v532.z);
											let v536 = bitcast<f32>(v532.w);
											let v537 = (v481 + (((v475 * v519) + (v477 * v520)) + (v479 * v521)));
											let v538 = (((v475 * v527) + (v477 * v528)) + (v479 * v529));
											var v539 = v538;
											if v490 {
												v539 = max(v538, ((min(max((((((v527 * v527) + (v528 * v528)) + (v529 * v529)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v540 = (v530 - v537);
											let v541 = (((v475 * v533) + (v477 * v534)) + (v479 * v535));
											var v542 = v541;
											if v490 {
												v542 = max(v541, ((min(max((((((v533 * v533) + (v534 * v534)) + (v535 * v535)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v543 = max(v539, v542);
											let v544 = min(max(((v543 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v545 = (v540 + (v544 * ((v536 - v530) * min(max(((v543 - v539) * 1e+20f), 0f), 1f))));
											let v546 = max(v545, (v544 * v545));
											var v547 = v504;
											var v548 = 0f;
											if v491 {
												let v549 = (min(max(((v539 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v546 - v540) * 1e+20f), 0f), 1f));
												var v550 = v504;
												if (v549 > 0f) {
													let v551 = max((1f - (v55 * sqrt(max((v522 + (v389 * v540)), 0f)))), 0f);
													let v552 = (1f - (v551 * 2f));
													let v553 = ((v552 * ((v552 * ((v552 * ((v552 * ((v552 * ((v552 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v550 = (v504 + (((v551 * (v551 * v551)) * ((v552 * v553) + 1.4623327f)) * v549));
												}
												v547 = v550;
												v548 = v549;
											}
											let v554 = max((1f - (v55 * sqrt(max((v522 + (v389 * v546)), 0f)))), 0f);
											let v555 = (1f - (v554 * 2f));
											let v556 = ((v555 * ((v555 * ((v555 * ((v555 * ((v555 * ((v555 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v523 = (v547 + (((v554 * (v554 * v554)) * ((v555 * v556) + 1.4623327f)) * (1f - v548)));
											v524 = false;
										}
										var v557 = v523;
										if v524 {
											let v558 = max((1f - (v55 * sqrt(max((v522 + 0f), 0f)))), 0f);
											let v559 = (1f - (v558 * 2f));
											let v560 = ((v559 * ((v559 * ((v559 * ((v559 * ((v559 * ((v559 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v557 = (v504 + ((v558 * (v558 * v558)) * ((v559 * v560) + 1.4623327f)));
										}
										let v561 = v37 + v501;
										let v562 = point_[v561];
										let v563 = (bitcast<f32>(v562.x) - v40);
										let v564 = (bitcast<f32>(v562.y) - v41);
										let v565 = (bitcast<f32>(v562.z) - v42);
										let v566 = (v384 + (((v563 * (v385 + v563)) + (v564 * (v386 + v564))) + (v565 * (v387 + v565))));
										var v567 = f32();
										var v568 = true;
										if v373 {
											let v569 = v375 + v501;
											let v570 = nearest_walls_[v569];
											let v571 = bitcast<f32>(v570.x);
											let v572 = bitcast<f32>(v570.y);
											let v573 = bitcast<f32>(v570.z);
											let v574 = bitcast<f32>(v570.w);
											let v575 = v376 + v501;
											let v576 = nearest_walls_[v575];
											let v577 = bitcast<f32>(v576.x);
											let v578 = bitcast<f32>(v576.y);
											let v579 = bitcast<f32>(v576.z);
											let v580 = bitcast<f32>(v576.w);
											let v581 = (v481 + (((v475 * v563) + (v477 * v564)) + (v479 * v565)));
											let v582 = (((v475 * v571) + (v477 * v572)) + (v479 * v573));
											var v583 = v582;
											if v490 {
												v583 = max(v582, ((min(max((((((v571 * v571) + (v572 * v572)) + (v573 * v573)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v584 = (v574 - v581);
											let v585 = (((v475 * v577) + (v477 * v578)) + (v479 * v579));
											var v586 = v585;
											if v490 {
												v586 = max(v585, ((min(max((((((v577 * v577) + (v578 * v578)) + (v579 * v579)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v587 = max(v583, v586);
											let v588 = min(max(((v587 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v589 = (v584 + (v588 * ((v580 - v574) * min(max(((v587 - v583) * 1e+20f), 0f), 1f))));
											let v590 = max(v589, (v588 * v589));
											var v591 = v557;
											var v592 = 0f;
											if v491 {
												let v593 = (min(max(((v583 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v590 - v584) * 1e+20f), 0f), 1f));
												var v594 = v557;
												if (v593 > 0f) {
													let v595 = max((1f - (v55 * sqrt(max((v566 + (v389 * v584)), 0f)))), 0f);
													let v596 = (1f - (v595 * 2f));
													let v597 = ((v596 * ((v596 * ((v596 * ((v596 * ((v596 * ((v596 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v594 = (v557 + (((v595 * (v595 * v595)) * ((v596 * v597) + 1.4623327f)) * v593));
												}
												v591 = v594;
												v592 = v593;
											}
											let v598 = max((1f - (v55 * sqrt(max((v566 + (v389 * v590)), 0f)))), 0f);
											let v599 = (1f - (v598 * 2f));
											let v600 = ((v599 * ((v599 * ((v599 * ((v599 * ((v599 * ((v599 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v567 = (v591 + (((v598 * (v598 * v598)) * ((v599 * v600) + 1.4623327f)) * (1f - v592)));
											v568 = false;
										}
										var v601 = v567;
										if v568 {
											let v602 = max((1f - (v55 * sqrt(max((v566 + 0f), 0f)))), 0f);
											let v603 = (1f - (v602 * 2f));
											let v604 = ((v603 * ((v603 * ((v603 * ((v603 * ((v603 * ((v603 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v601 = (v557 + ((v602 * (v602 * v602)) * ((v603 * v604) + 1.4623327f)));
										}
										let v605 = v37 + v500;
										let v606 = point_[v605];
										let v607 = (bitcast<f32>(v606.x) - v40);
										let v608 = (bitcast<f32>(v606.y) - v41);
										let v609 = (bitcast<f32>(v606.z) - v42);
										let v610 = (v384 + (((v607 * (v385 + v607)) + (v608 * (v386 + v608))) + (v609 * (v387 + v609))));
										var v611 = f32();
										var v612 = true;
										if v373 {
											let v613 = v375 + v500;
											let v614 = nearest_walls_[v613];
											let v615 = bitcast<f32>(v614.x);
											let v616 = bitcast<f32>(v614.y);
											let v617 = bitcast<f32>(v614.z);
											let v618 = bitcast<f32>(v614.w);
											let v619 = v376 + v500;
											let v620 = nearest_walls_[v619];
											let v621 = bitcast<f32>(v620.x);
											let v622 = bitcast<f32>(v620.y);
											let v623 = bitcast<f32>(v620.z);
											let v624 = bitcast<f32>(v620.w);
											let v625 = (v481 + (((v475 * v607) + (v477 * v608)) + (v479 * v609)));
											let v626 = (((v475 * v615) + (v477 * v616)) + (v479 * v617));
											var v627 = v626;
											if v490 {
												v627 = max(v626, ((min(max((((((v615 * v615) + (v616 * v616)) + (v617 * v617)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v628 = (v618 - v625);
											let v629 = (((v475 * v621) + (v477 * v622)) + (v479 * v623));
											var v630 = v629;
											if v490 {
												v630 = max(v629, ((min(max((((((v621 * v621) + (v622 * v622)) + (v623 * v623)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v631 = max(v627, v630);
											let v632 = min(max(((v631 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v633 = (v628 + (v632 * ((v624 - v618) * min(max(((v631 - v627) * 1e+20f), 0f), 1f))));
											let v634 = max(v633, (v632 * v633));
											var v635 = v601;
											var v636 = 0f;
											if v491 {
												let v637 = (min(max(((v627 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v634 - v628) * 1e+20f), 0f), 1f));
												var v638 = v601;
												if (v637 > 0f) {
													let v639 = max((1f - (v55 * sqrt(max((v610 + (v389 * v628)), 0f)))), 0f);
													let v640 = (1f - (v639 * 2f));
													let v641 = ((v640 * ((v640 * ((v640 * ((v640 * ((v640 * ((v640 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v638 = (v601 + (((v639 * (v639 * v639)) * ((v640 * v641) + 1.4623327f)) * v637));
												}
												v635 = v638;
												v636 = v637;
											}
											let v642 = max((1f - (v55 * sqrt(max((v610 + (v389 * v634)), 0f)))), 0f);
											let v643 = (1f - (v642 * 2f));
											let v644 = ((v643 * ((v643 * ((v643 * ((v643 * ((v643 * ((v643 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v611 = (v635 + (((v642 * (v642 * v642)) * ((v643 * v644) + 1.4623327f)) * (1f - v636)));
											v612 = false;
										}
										var v645 = v611;
										if v612 {
											let v646 = max((1f - (v55 * sqrt(max((v610 + 0f), 0f)))), 0f);
											let v647 = (1f - (v646 * 2f));
											let v648 = ((v647 * ((v647 * ((v647 * ((v647 * ((v647 * ((v647 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v645 = (v601 + ((v646 * (v646 * v646)) * ((v647 * v648) + 1.4623327f)));
										}
										let v649 = v37 + v499;
										let v650 = point_[v649];
										let v651 = (bitcast<f32>(v650.x) - v40);
										let v652 = (bitcast<f32>(v650.y) - v41);
										let v653 = (bitcast<f32>(v650.z) - v42);
										let v654 = (v384 + (((v651 * (v385 + v651)) + (v652 * (v386 + v652))) + (v653 * (v387 + v653))));
										var v655 = f32();
										var v656 = true;
										if v373 {
											let v657 = v375 + v499;
											let v658 = nearest_walls_[v657];
											let v659 = bitcast<f32>(v658.x);
											let v660 = bitcast<f32>(v658.y);
											let v661 = bitcast<f32>(v658.z);
											let v662 = bitcast<f32>(v658.w);
											let v663 = v376 + v499;
											let v664 = nearest_walls_[v663];
											let v665 = bitcast<f32>(v664.x);
											let v666 = bitcast<f32>(v664.y);
											let v667 = bitcast<f32>(v664.z);
											let v668 = bitcast<f32>(v664.w);
											let v669 = (v481 + (((v475 * v651) + (v477 * v652)) + (v479 * v653)));
											let v670 = (((v475 * v659) + (v477 * v660)) + (v479 * v661));
											var v671 = v670;
											if v490 {
												v671 = max(v670, ((min(max((((((v659 * v659) + (v660 * v660)) + (v661 * v661)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v672 = (v662 - v669);
											let v673 = (((v475 * v665) + (v477 * v666)) + (v479 * v667));
											var v674 = v673;
											if v490 {
												v674 = max(v673, ((min(max((((((v665 * v665) + (v666 * v666)) + (v667 * v667)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v675 = max(v671, v674);
											let v676 = min(max(((v675 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v677 = (v672 + (v676 * ((v668 - v662) * min(max(((v675 - v671) * 1e+20f), 0f), 1f))));
											let v678 = max(v677, (v676 * v677));
											var v679 = v645;
											var v680 = 0f;
											if v491 {
												let v681 = (min(max(((v671 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v678 - v672) * 1e+20f), 0f), 1f));
												var v682 = v645;
												if (v681 > 0f) {
													let v683 = max((1f - (v55 * sqrt(max((v654 + (v389 * v672)), 0f)))), 0f);
													let v684 = (1f - (v683 * 2f));
													let v685 = ((v684 * ((v684 * ((v684 * ((v684 * ((v684 * ((v684 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v682 = (v645 + (((v683 * (v683 * v683)) * ((v684 * v685) + 1.4623327f)) * v681));
												}
												v679 = v682;
												v680 = v681;
											}
											let v686 = max((1f - (v55 * sqrt(max((v654 + (v389 * v678)), 0f)))), 0f);
											let v687 = (1f - (v686 * 2f));
											let v688 = ((v687 * ((v687 * ((v687 * ((v687 * ((v687 * ((v687 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v655 = (v679 + (((v686 * (v686 * v686)) * ((v687 * v688) + 1.4623327f)) * (1f - v680)));
											v656 = false;
										}
										var v689 = v655;
										if v656 {
											let v690 = max((1f - (v55 * sqrt(max((v654 + 0f), 0f)))), 0f);
											let v691 = (1f - (v690 * 2f));
											let v692 = ((v691 * ((v691 * ((v691 * ((v691 * ((v691 * ((v691 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v689 = (v645 + ((v690 * (v690 * v690)) * ((v691 * v692) + 1.4623327f)));
										}
										if v507 {
											v498 = v689;
											break;
										}
										else {
											v492 = v511;
											v493 = v510;
											v494 = v509;
											v495 = v508;
											v496 = v505;
											v497 = v689;
											continue;
										}
									}
									v484 = v498;
								}
								let v693 = max((1f - (sqrt(v384) / v54)), 0f);
								let v694 = (1f - (v693 * 2f));
								let v695 = ((v694 * ((v694 * ((v694 * ((v694 * ((v694 * ((v694 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								v472 = (v381 + (v383 * ((((v693 * (v693 * v693)) * ((v694 * v695) + 1.4623327f)) * (1f - f32(((0u - v483) & 3u)))) + v484)));
							}
							let v696 = (v380 + 1u);
							if ((v696 >> v259) != 0u) {
								v379 = v472;
								break;
							}
							else {
								v377 = v696;
								v378 = v472;
								continue;
							}
						}
						v370 = (v379 * 0.27670762f);
					}
					let v697 = (v127 + v370);
					var v698 = v697;
					if ((v45.w & 268435456u) != 0u) {
						var v699 = 0u;
						var v700 = 0u;
						var v701 = 0u;
						if v48 {
							let v702 = v46 * 2u + v34;
							let v703 = signature_[19u].z;
							let v704 = v703 + v34 * 2u;
							let v705 = nearby_[v702];
							v699 = v705.x;
							v700 = signature_[16u].x;
							v701 = v704;
						}
						let v706 = neighbor_count_[v57];
						let v707 = (v706 != 4294967295u);
						var v708 = v697;
						if ((v706 + 4294967295u) < 4294967294u) {
							let v709 = signature_[16u].x;
							let v710 = signature_[19u].z;
							let v711 = (v699 != 0u);
							var v712 = 0u;
							var v713 = v697;
							var v714 = f32();
							loop {
								let v715 = v712;
								let v716 = v713;
								let v717 = v61 + ((v715 >> 2u) * v709);
								let v718 = v717 * 4u + (v715 & 3u);
								let v719 = neighbors_[v718];
								let v720 = v37 + v719;
								let v721 = point_[v720];
								let v722 = (bitcast<f32>(v721.x) - v40);
								let v723 = (bitcast<f32>(v721.y) - v41);
								let v724 = (bitcast<f32>(v721.z) - v42);
								var v725 = 0u;
								var v726 = 0u;
								var v727 = 0u;
								if v48 {
									let v728 = v46 * 2u + v719;
									let v729 = v710 + v719 * 2u;
									let v730 = nearby_[v728];
									v725 = v730.x;
									v726 = v709;
									v727 = v729;
								}
								var v731 = 1f;
								if v711 {
									let v732 = (v725 != 0u);
									var v733 = 0u;
									var v734 = 1f;
									var v735 = f32();
									loop {
										let v736 = v733;
										let v737 = v734;
										let v738 = v701 + (v736 * v700) * 2u;
										let v739 = contacts_[v738];
										let v740 = bitcast<f32>(v739.x);
										let v741 = bitcast<f32>(v739.y);
										let v742 = bitcast<f32>(v739.z);
										let v743 = bitcast<f32>(v739.w);
										let v744 = contacts_[v738 + 1u];
										var v745 = v737;
										if v732 {
											var v746 = 0u;
											var v747 = v737;
											var v748 = f32();
											loop {
												let v749 = v746;
												let v750 = v747;
												let v751 = v727 + (v749 * v726) * 2u;
												let v752 = contacts_[v751];
												let v753 = bitcast<f32>(v752.x);
												let v754 = bitcast<f32>(v752.y);
												let v755 = bitcast<f32>(v752.z);
												let v756 = bitcast<f32>(v752.w);
												var v757 = v750;
												if ((!(((v743 + v756) + (((v722 * (v740 - v753)) + (v723 * (v741 - v754))) + (v724 * (v742 - v755)))) >= 0f)) & (!(min(v743, v756) <= 0f))) {
													let v758 = (((v740 * v753) + (v741 * v754)) + (v742 * v755));
													let v759 = contacts_[v751 + 1u];
													v757 = select(v750, v758, ((v744.w == v759.w) & (v758 < v750)));
												}
												let v760 = (v749 + 1u);
												if (v760 == v725) {
													v748 = v757;
													break;
												}
												else {
													v746 = v760;
													v747 = v757;
													continue;
												}
											}
											v745 = v748;
										}
										let v761 = (v736 + 1u);
										if (v761 == v699) {
											v735 = v745;
											break;
										}
										else {
											v733 = v761;
											v734 = v745;
											continue;
										}
									}
									v731 = v735;
								}
								var v762 = v716;
								if (!(v731 >= (-0.05f))) {
									let v763 = min(max((((-0.05f) - v731) * 1.6666667f), 0f), 1f);
									let v764 = max((1f - (sqrt((((v722 * v722) + (v723 * v723)) + (v724 * v724))) / v54)), 0f);
									let v765 = (1f - (v764 * 2f));
									let v766 = ((v765 * ((v765 * ((v765 * ((v765 * ((v765 * ((v765 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
									v762 = (v716 + ((((v764 * (v764 * v764)) * ((v765 * v766) + 1.4623327f)) * ((v763 * v763) * (-(3f - (v763 * 2f))))) * 0.27670762f));
								}
								let v767 = (v715 + 1u);
								if (!(v707 & (v706 > v767))) {
									v714 = v762;
									break;
								}
								else {
									v712 = v767;
									v713 = v762;
									continue;
								}
							}
							v708 = v714;
						}
						v698 = v708;
					}
					v213 = v331;
					v214 = v698;
				}
				let v768 = signature_[22u].x;
				let v769 = v768 * 2u + v34;
				let v770 = density_state_[v769];
				let v771 = bitcast<f32>(v770.x);
				let v772 = bitcast<f32>(v770.y);
				let v773 = select(select(select(0u, 2147483648u, (v214 < 0.93f)), 1073741824u, ((v45.w & 536870912u) == 0u)), 0u, v47);
				let v774 = (v773 | (v45.w & 1073741823u));
				if (v774 != v45.w) {
					motion_[v44].w = v774;
				}
				let v775 = bitcast<f32>(signature_[17u].z);
				let v776 = min((v772 * v775), 0.15f);
				let v777 = ((v773 & 1073741824u) == 0u);
				var v778 = 0f;
				if (!v777) {
					let v779 = bitcast<f32>(signature_[1u].z);
					let v780 = bitcast<f32>(signature_[1u].w);
					let v781 = bitcast<f32>(signature_[2u].x);
					let v782 = bitcast<f32>(signature_[16u].z);
					let v783 = min(max((min((v776 * (-1.5f)), 0.008f) - v776), 0f), min((min(((v53 * 4e+02f) * sqrt((((v779 * v779) + (v780 * v780)) + (v781 * v781)))), 101f) / (v782 * v782)), 0.07f));
					v778 = v783;
				}
				let v784 = (-v778);
				let v785 = max(v776, v784);
				var v786 = f32();
				var v787 = true;
				if (!(v771 == 0f)) {
					let v788 = max((v214 - v771), v784);
					let v789 = (v771 + (v788 - select((v775 * v788), v785, (v775 > 2f))));
					v786 = (v789 - ((v789 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
					v787 = false;
				}
				var v790 = v786;
				if v787 {
					v790 = max((v214 * (1f - (v214 * v785))), 1f);
				}
				let v791 = min(max(v790, max((v214 * 0.86956525f), 0.8f)), max(v214, 1f));
				let v792 = select(v791, max(v791, min((v214 - (v791 * ((max(v785, 0f) + 0.01f) * v791))), 1.06f)), v213);
				let v793 = (max((v214 - v792), v784) / (v792 * v792));
				let v794 = (v785 + ((v793 - v785) * select(0.033333335f, 0.06666667f, (v793 < min(v785, 0f)))));
				let v795 = select((v794 - min(max((v794 + 0.002f), 0f), (max((1f - v214), 0f) * 0.1f))), v794, v777);
				let v796 = neighbor_count_[v57];
				let v797 = signature_[22u].z;
				let v798 = v797 * 4u + v34;
				compression_[v798] = bitcast<u32>(max((v214 + (-1f)), 0f));
				density_state_[v769] = vec2u(bitcast<u32>(select(v792, 0f, (v796 == 4294967295u))), bitcast<u32>(v795));
				v52 = (v128 * max((v793 + ((v793 - v795) * 0.25f)), v784));
			}
			let v799 = signature_[23u].x;
			let v800 = v799 + v34;
			pressure_point_[v800] = vec4u(bitcast<u32>(v40), bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v52));
		}
	}
}
