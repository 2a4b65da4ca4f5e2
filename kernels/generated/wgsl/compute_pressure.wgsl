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
					let v309 = ((v206 != 0u) & v308);
					if v309 {
						var v310 = 0u;
						loop {
							let v311 = v310;
							let v312 = v311 * 2u;
							let v313 = stack[v312 * 4u + 4u];
							stack[v311 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v313));
							let v314 = stack[v312 * 4u + 1u];
							let v315 = stack[v312 * 4u + 2u];
							let v316 = stack[v312 * 4u + 3u];
							stack[v311 * 4u + 42u] = v314;
							stack[v311 * 4u + 43u] = v315;
							stack[v311 * 4u + 44u] = v316;
							let v317 = (v311 + 1u);
							if (v317 == v259) {
								break;
							}
							else {
								v310 = v317;
								continue;
							}
						}
						let v318 = stack[41u];
						let v319 = bitcast<f32>(v318);
						var v320 = 0u;
						loop {
							let v321 = v320;
							let v322 = stack[v321 * 4u + 41u];
							let v323 = stack[v321 * 4u + 42u];
							let v324 = bitcast<f32>(v323);
							let v325 = stack[v321 * 4u + 43u];
							let v326 = bitcast<f32>(v325);
							let v327 = stack[v321 * 4u + 44u];
							let v328 = bitcast<f32>(v327);
							var v329 = v328;
							var v330 = v326;
							var v331 = v324;
							var v332 = bitcast<f32>(v322);
							var v333 = 0u;
							var v334 = f32();
							var v335 = f32();
							var v336 = f32();
							var v337 = f32();
							loop {
								let v338 = v329;
								let v339 = v330;
								let v340 = v331;
								let v341 = v332;
								let v342 = v333;
								let v343 = stack[v342 * 4u + 42u];
								let v344 = bitcast<f32>(v343);
								let v345 = stack[v342 * 4u + 43u];
								let v346 = bitcast<f32>(v345);
								let v347 = stack[v342 * 4u + 44u];
								let v348 = bitcast<f32>(v347);
								let v349 = min(max((((((v324 * v344) + (v326 * v346)) + (v328 * v348)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v350 = v341;
								var v351 = v340;
								var v352 = v339;
								var v353 = v338;
								if (!((v342 == v321) | (v349 == 0f))) {
									let v354 = stack[v342 * 4u + 41u];
									let v355 = bitcast<f32>(v354);
									let v356 = (max((v319 * (1f - (((v340 * v344) + (v339 * v346)) + (v338 * v348)))), 0f) + 1e-09f);
									let v357 = min(max(((((v341 - v355) * 0.5f) / v356) + 0.5f), 0f), 1f);
									let v358 = (v349 * v357);
									let v359 = (v340 + ((v344 - v340) * v358));
									let v360 = (v339 + ((v346 - v339) * v358));
									let v361 = (v338 + ((v348 - v338) * v358));
									let v362 = inverseSqrt((((v361 * v361) + ((v359 * v359) + (v360 * v360))) + 1e-30f));
									v350 = (v341 + (v358 * ((v355 - v341) - (v356 * (1f - v357)))));
									v351 = (v362 * v359);
									v352 = (v362 * v360);
									v353 = (v362 * v361);
								}
								let v363 = (v342 + 1u);
								if (v363 == v259) {
									v334 = v350;
									v335 = v351;
									v336 = v352;
									v337 = v353;
									break;
								}
								else {
									v329 = v353;
									v330 = v352;
									v331 = v351;
									v332 = v350;
									v333 = v363;
									continue;
								}
							}
							let v364 = v321 * 2u;
							stack[v364 * 4u + 4u] = bitcast<u32>(v334);
							stack[v364 * 4u + 1u] = bitcast<u32>(v335);
							stack[v364 * 4u + 2u] = bitcast<u32>(v336);
							stack[v364 * 4u + 3u] = bitcast<u32>(v337);
							let v365 = (v321 + 1u);
							if (v365 == v259) {
								break;
							}
							else {
								v320 = v365;
								continue;
							}
						}
					}
					if v308 {
						var v366 = 1u;
						loop {
							let v367 = v366;
							let v368 = v367 * 2u;
							let v369 = stack[v368 * 4u + 5u];
							let v370 = stack[v368 * 4u + 1u];
							let v371 = bitcast<f32>(v370);
							let v372 = stack[v368 * 4u + 2u];
							let v373 = bitcast<f32>(v372);
							let v374 = stack[v368 * 4u + 3u];
							let v375 = bitcast<f32>(v374);
							var v376 = bitcast<f32>(v369);
							var v377 = 0u;
							var v378 = f32();
							loop {
								let v379 = v376;
								let v380 = v377;
								let v381 = v380 * 2u;
								let v382 = stack[v381 * 4u + 1u];
								let v383 = stack[v381 * 4u + 2u];
								let v384 = stack[v381 * 4u + 3u];
								let v385 = (v379 * (1f - min(max((((((v371 * bitcast<f32>(v382)) + (v373 * bitcast<f32>(v383))) + (v375 * bitcast<f32>(v384))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v386 = (v380 + 1u);
								if (v386 == v367) {
									v378 = v385;
									break;
								}
								else {
									v376 = v385;
									v377 = v386;
									continue;
								}
							}
							stack[v368 * 4u + 5u] = bitcast<u32>(v378);
							let v387 = (v367 + 1u);
							if (v387 == v259) {
								break;
							}
							else {
								v366 = v387;
								continue;
							}
						}
					}
					var v388 = false;
					if v309 {
						let v389 = (v53 * 2.4f);
						let v390 = stack[7u];
						let v391 = ((((v390 >> 8u) & 255u) & 1u) != 0u);
						var v392 = 1u;
						var v393 = false;
						var v394 = bool();
						loop {
							let v395 = v392;
							let v396 = v393;
							let v397 = v395 * 2u;
							let v398 = stack[v397 * 4u + 1u];
							let v399 = bitcast<f32>(v398);
							let v400 = stack[v397 * 4u + 2u];
							let v401 = bitcast<f32>(v400);
							let v402 = stack[v397 * 4u + 3u];
							let v403 = bitcast<f32>(v402);
							let v404 = stack[v397 * 4u + 7u];
							let v405 = ((((v404 >> 8u) & 255u) & 1u) != 0u);
							let v406 = stack[v397 * 4u + 6u];
							var v407 = 0u;
							var v408 = v396;
							var v409 = bool();
							loop {
								let v410 = v407;
								let v411 = v408;
								let v412 = v410 * 2u;
								let v413 = stack[v412 * 4u + 1u];
								let v414 = stack[v412 * 4u + 2u];
								let v415 = stack[v412 * 4u + 3u];
								let v416 = (((v399 * bitcast<f32>(v413)) + (v401 * bitcast<f32>(v414))) + (v403 * bitcast<f32>(v415)));
								var v417 = true;
								if (v416 <= (-0.999f)) {
									let v418 = stack[v397 * 4u + 4u];
									let v419 = stack[v412 * 4u + 4u];
									v417 = (!((bitcast<f32>(v418) + bitcast<f32>(v419)) > v389));
								}
								let v420 = stack[v412 * 4u + 7u];
								let v421 = stack[v412 * 4u + 6u];
								var v422 = false;
								if (!((v406 == v421) & select(v391, true, select(((((v420 >> 8u) & 255u) & 1u) != 0u), true, v405)))) {
									let v423 = stack[v397 * 4u + 7u];
									let v424 = stack[v412 * 4u + 7u];
									v422 = select(((abs(v416) > 0.01f) & v417), true, select(((((v424 >> 0u) & 255u) & 1u) != 0u), true, ((((v423 >> 0u) & 255u) & 1u) != 0u)));
								}
								let v425 = (v411 | v422);
								let v426 = (v410 + 1u);
								if (v426 == v395) {
									v409 = v425;
									break;
								}
								else {
									v407 = v426;
									v408 = v425;
									continue;
								}
							}
							let v427 = (v395 + 1u);
							if (v427 == v259) {
								v394 = v409;
								break;
							}
							else {
								v392 = v427;
								v393 = v409;
								continue;
							}
						}
						v388 = v394;
					}
					var v428 = 0f;
					if (v259 != 0u) {
						let v429 = (v53 * 6.4f);
						let v430 = (v429 * v429);
						let v431 = (signature_[13u].x != 0u);
						let v432 = signature_[16u].x;
						let v433 = signature_[20u].x;
						let v434 = v433 + v432;
						var v435 = 1u;
						var v436 = 0f;
						var v437 = f32();
						loop {
							let v438 = v435;
							let v439 = v436;
							let v440 = countTrailingZeros(v438);
							var v441 = 1f;
							var v442 = 0f;
							var v443 = 0f;
							var v444 = 0f;
							var v445 = 0f;
							var v446 = v440;
							var v447 = 0f;
							if (v438 != 0u) {
								var v448 = v438;
								var v449 = 0f;
								var v450 = v440;
								var v451 = 0f;
								var v452 = 0f;
								var v453 = 0f;
								var v454 = 0f;
								var v455 = 1f;
								var v456 = u32();
								var v457 = f32();
								var v458 = f32();
								var v459 = f32();
								var v460 = f32();
								var v461 = f32();
								var v462 = f32();
								loop {
									let v463 = v448;
									let v464 = v449;
									let v465 = v450;
									let v466 = v451;
									let v467 = v452;
									let v468 = v453;
									let v469 = v454;
									let v470 = v455;
									let v471 = countTrailingZeros(v463);
									let v472 = v471 * 2u;
									let v473 = stack[v472 * 4u + 1u];
									let v474 = bitcast<f32>(v473);
									let v475 = stack[v472 * 4u + 2u];
									let v476 = bitcast<f32>(v475);
									let v477 = stack[v472 * 4u + 3u];
									let v478 = bitcast<f32>(v477);
									let v479 = stack[v472 * 4u + 4u];
									let v480 = stack[v472 * 4u + 5u];
									let v481 = bitcast<f32>(v480);
									let v482 = stack[v472 * 4u + 6u];
									let v483 = stack[v472 * 4u + 8u];
									let v484 = bitcast<f32>(v483);
									let v485 = max(bitcast<f32>(v479), 0f);
									let v486 = (1u << v471);
									var v487 = v485;
									var v488 = v470;
									if (v486 != v438) {
										var v489 = (v486 ^ v438);
										var v490 = v485;
										var v491 = v470;
										var v492 = f32();
										var v493 = f32();
										loop {
											let v494 = v489;
											let v495 = v490;
											let v496 = v491;
											let v497 = countTrailingZeros(v494);
											let v498 = v497 * 2u;
											let v499 = stack[v498 * 4u + 1u];
											let v500 = stack[v498 * 4u + 2u];
											let v501 = stack[v498 * 4u + 3u];
											let v502 = stack[v498 * 4u + 4u];
											let v503 = max((-(((v474 * bitcast<f32>(v499)) + (v476 * bitcast<f32>(v500))) + (v478 * bitcast<f32>(v501)))), 0f);
											let v504 = (v495 + (max(bitcast<f32>(v502), 0f) * v503));
											let v505 = select(v496, (v496 * (v503 + 1f)), (v497 > v471));
											let v506 = ((v494 + 4294967295u) & v494);
											if (v506 == 0u) {
												v492 = v504;
												v493 = v505;
												break;
											}
											else {
												v489 = v506;
												v490 = v504;
												v491 = v505;
												continue;
											}
										}
										v487 = v492;
										v488 = v493;
									}
									let v507 = (v481 * v488);
									let v508 = (v487 * 4f);
									let v509 = (v469 + (v485 * v508));
									let v510 = (v468 + (v474 * v508));
									let v511 = (v467 + (v476 * v508));
									let v512 = (v466 + (v478 * v508));
									var v513 = true;
									if (v463 != v438) {
										let v514 = v465 * 2u;
										let v515 = stack[v514 * 4u + 8u];
										let v516 = bitcast<f32>(v515);
										var v517 = bool();
										var v518 = true;
										if (v484 == v516) {
											let v519 = stack[v514 * 4u + 6u];
											var v520 = bool();
											var v521 = true;
											if (v482 != v519) {
												v520 = (v482 < v519);
												v521 = false;
											}
											var v522 = v520;
											if v521 {
												let v523 = stack[v514 * 4u + 1u];
												let v524 = stack[v514 * 4u + 2u];
												let v525 = stack[v514 * 4u + 3u];
												v522 = (((((v474 - bitcast<f32>(v523)) * 0.31f) - (v476 - bitcast<f32>(v524))) + ((v478 - bitcast<f32>(v525)) * 0.57f)) > 0f);
											}
											v517 = v522;
											v518 = false;
										}
										var v526 = v517;
										if v518 {
											v526 = (v484 < v516);
										}
										v513 = v526;
									}
									var v527 = v465;
									var v528 = v464;
									if v513 {
										v527 = v471;
										v528 = v508;
									}
									let v529 = ((v463 + 4294967295u) & v463);
									if (v529 == 0u) {
										v456 = v527;
										v457 = v528;
										v458 = v507;
										v459 = v509;
										v460 = v510;
										v461 = v511;
										v462 = v512;
										break;
									}
									else {
										v448 = v529;
										v449 = v528;
										v450 = v527;
										v451 = v512;
										v452 = v511;
										v453 = v510;
										v454 = v509;
										v455 = v507;
										continue;
									}
								}
								v441 = v458;
								v442 = v459;
								v443 = v460;
								v444 = v461;
								v445 = v462;
								v446 = v456;
								v447 = v457;
							}
							var v530 = v439;
							if ((v441 > 0.01f) & (v442 < v430)) {
								let v531 = v446 * 2u;
								let v532 = stack[v531 * 4u + 1u];
								let v533 = bitcast<f32>(v532);
								let v534 = stack[v531 * 4u + 2u];
								let v535 = bitcast<f32>(v534);
								let v536 = stack[v531 * 4u + 3u];
								let v537 = bitcast<f32>(v536);
								let v538 = stack[v531 * 4u + 4u];
								let v539 = bitcast<f32>(v538);
								let v540 = neighbor_count_[v57];
								let v541 = select(v540, 0u, (v540 == 4294967295u));
								var v542 = 0f;
								if (v541 != 0u) {
									let v543 = neighbors_[v61 * 4u + 3u];
									let v544 = neighbors_[v61 * 4u + 2u];
									let v545 = neighbors_[v61 * 4u + 1u];
									let v546 = neighbors_[v61 * 4u];
									let v547 = stack[v531 * 4u + 7u];
									let v548 = ((((v547 >> 8u) & 255u) & 1u) != 0u);
									let v549 = (v438 == 1u);
									var v550 = v543;
									var v551 = v544;
									var v552 = v545;
									var v553 = v546;
									var v554 = 0u;
									var v555 = 0f;
									var v556 = f32();
									loop {
										let v557 = v550;
										let v558 = v551;
										let v559 = v552;
										let v560 = v553;
										let v561 = v554;
										let v562 = v555;
										let v563 = (v561 + 4u);
										let v564 = (v563 < v541);
										let v565 = (!v564);
										var v566 = v560;
										var v567 = v559;
										var v568 = v558;
										var v569 = v557;
										if v564 {
											let v570 = v61 + (((v561 >> 2u) + 1u) * v432);
											let v571 = neighbors_[v570 * 4u];
											let v572 = neighbors_[v570 * 4u + 1u];
											let v573 = neighbors_[v570 * 4u + 2u];
											let v574 = neighbors_[v570 * 4u + 3u];
											v566 = v571;
											v567 = v572;
											v568 = v573;
											v569 = v574;
										}
										let v575 = v37 + v560;
										let v576 = point_[v575];
										let v577 = (bitcast<f32>(v576.x) - v40);
										let v578 = (bitcast<f32>(v576.y) - v41);
										let v579 = (bitcast<f32>(v576.z) - v42);
										let v580 = (v442 + (((v577 * (v443 + v577)) + (v578 * (v444 + v578))) + (v579 * (v445 + v579))));
										var v581 = f32();
										var v582 = true;
										if v431 {
											let v583 = v433 + v560;
											let v584 = nearest_walls_[v583];
											let v585 = bitcast<f32>(v584.x);
											let v586 = bitcast<f32>(v584.y);
											let v587 = bitcast<f32>(v584.z);
											let v588 = bitcast<f32>(v584.w);
											let v589 = v434 + v560;
											let v590 = nearest_walls_[v589];
											let v591 = bitcast<f32>(v590.x);
											let v592 = bitcast<f32>(v590.y);
											let v593 = bitcast<f32>(v590.z);
											let v594 = bitcast<f32>(v590.w);
											let v595 = (v539 + (((v533 * v577) + (v535 * v578)) + (v537 * v579)));
											let v596 = (((v533 * v585) + (v535 * v586)) + (v537 * v587));
											var v597 = v596;
											if v548 {
												v597 = max(v596, ((min(max((((((v585 * v585) + (v586 * v586)) + (v587 * v587)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v598 = (v588 - v595);
											let v599 = (((v533 * v591) + (v535 * v592)) + (v537 * v593));
											var v600 = v599;
											if v548 {
												v600 = max(v599, ((min(max((((((v591 * v591) + (v592 * v592)) + (v593 * v593)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v601 = max(v597, v600);
											let v602 = min(max(((v601 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v603 = (v598 + (v602 * ((v594 - v588) * min(max(((v601 - v597) * 1e+20f), 0f), 1f))));
											let v604 = max(v603, (v602 * v603));
											var v605 = v562;
											var v606 = 0f;
											if v549 {
												let v607 = (min(max(((v597 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v604 - v598) * 1e+20f), 0f), 1f));
												var v608 = v562;
												if (v607 > 0f) {
													let v609 = max((1f - (v55 * sqrt(max((v580 + (v447 * v598)), 0f)))), 0f);
													let v610 = (1f - (v609 * 2f));
													let v611 = ((v610 * ((v610 * ((v610 * ((v610 * ((v610 * ((v610 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v608 = (v562 + (((v609 * (v609 * v609)) * ((v610 * v611) + 1.4623327f)) * v607));
												}
												v605 = v608;
												v606 = v607;
											}
											let v612 = max((1f - (v55 * sqrt(max((v580 + (v447 * v604)), 0f)))), 0f);
											let v613 = (1f - (v612 * 2f));
											let v614 = ((v613 * ((v613 * ((v613 * ((v613 * ((v613 * ((v613 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v581 = (v605 + (((v612 * (v612 * v612)) * ((v613 * v614) + 1.4623327f)) * (1f - v606)));
											v582 = false;
										}
										var v615 = v581;
										if v582 {
											let v616 = max((1f - (v55 * sqrt(max((v580 + 0f), 0f)))), 0f);
											let v617 = (1f - (v616 * 2f));
											let v618 = ((v617 * ((v617 * ((v617 * ((v617 * ((v617 * ((v617 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v615 = (v562 + ((v616 * (v616 * v616)) * ((v617 * v618) + 1.4623327f)));
										}
										let v619 = v37 + v559;
										let v620 = point_[v619];
										let v621 = (bitcast<f32>(v620.x) - v40);
										let v622 = (bitcast<f32>(v620.y) - v41);
										let v623 = (bitcast<f32>(v620.z) - v42);
										let v624 = (v442 + (((v621 * (v443 + v621)) + (v622 * (v444 + v622))) + (v623 * (v445 + v623))));
										var v625 = f32();
										var v626 = true;
										if v431 {
											let v627 = v433 + v559;
											let v628 = nearest_walls_[v627];
											let v629 = bitcast<f32>(v628.x);
											let v630 = bitcast<f32>(v628.y);
											let v631 = bitcast<f32>(v628.z);
											let v632 = bitcast<f32>(v628.w);
											let v633 = v434 + v559;
											let v634 = nearest_walls_[v633];
											let v635 = bitcast<f32>(v634.x);
											let v636 = bitcast<f32>(v634.y);
											let v637 = bitcast<f32>(v634.z);
											let v638 = bitcast<f32>(v634.w);
											let v639 = (v539 + (((v533 * v621) + (v535 * v622)) + (v537 * v623)));
											let v640 = (((v533 * v629) + (v535 * v630)) + (v537 * v631));
											var v641 = v640;
											if v548 {
												v641 = max(v640, ((min(max((((((v629 * v629) + (v630 * v630)) + (v631 * v631)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v642 = (v632 - v639);
											let v643 = (((v533 * v635) + (v535 * v636)) + (v537 * v637));
											var v644 = v643;
											if v548 {
												v644 = max(v643, ((min(max((((((v635 * v635) + (v636 * v636)) + (v637 * v637)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v645 = max(v641, v644);
											let v646 = min(max(((v645 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v647 = (v642 + (v646 * ((v638 - v632) * min(max(((v645 - v641) * 1e+20f), 0f), 1f))));
											let v648 = max(v647, (v646 * v647));
											var v649 = v615;
											var v650 = 0f;
											if v549 {
												let v651 = (min(max(((v641 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v648 - v642) * 1e+20f), 0f), 1f));
												var v652 = v615;
												if (v651 > 0f) {
													let v653 = max((1f - (v55 * sqrt(max((v624 + (v447 * v642)), 0f)))), 0f);
													let v654 = (1f - (v653 * 2f));
													let v655 = ((v654 * ((v654 * ((v654 * ((v654 * ((v654 * ((v654 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v652 = (v615 + (((v653 * (v653 * v653)) * ((v654 * v655) + 1.4623327f)) * v651));
												}
												v649 = v652;
												v650 = v651;
											}
											let v656 = max((1f - (v55 * sqrt(max((v624 + (v447 * v648)), 0f)))), 0f);
											let v657 = (1f - (v656 * 2f));
											let v658 = ((v657 * ((v657 * ((v657 * ((v657 * ((v657 * ((v657 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v625 = (v649 + (((v656 * (v656 * v656)) * ((v657 * v658) + 1.4623327f)) * (1f - v650)));
											v626 = false;
										}
										var v659 = v625;
										if v626 {
											let v660 = max((1f - (v55 * sqrt(max((v624 + 0f), 0f)))), 0f);
											let v661 = (1f - (v660 * 2f));
											let v662 = ((v661 * ((v661 * ((v661 * ((v661 * ((v661 * ((v661 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v659 = (v615 + ((v660 * (v660 * v660)) * ((v661 * v662) + 1.4623327f)));
										}
										let v663 = v37 + v558;
										let v664 = point_[v663];
										let v665 = (bitcast<f32>(v664.x) - v40);
										let v666 = (bitcast<f32>(v664.y) - v41);
										let v667 = (bitcast<f32>(v664.z) - v42);
										let v668 = (v442 + (((v665 * (v443 + v665)) + (v666 * (v444 + v666))) + (v667 * (v445 + v667))));
										var v669 = f32();
										var v670 = true;
										if v431 {
											let v671 = v433 + v558;
											let v672 = nearest_walls_[v671];
											let v673 = bitcast<f32>(v672.x);
											let v674 = bitcast<f32>(v672.y);
											let v675 = bitcast<f32>(v672.z);
											let v676 = bitcast<f32>(v672.w);
											let v677 = v434 + v558;
											let v678 = nearest_walls_[v677];
											let v679 = bitcast<f32>(v678.x);
											let v680 = bitcast<f32>(v678.y);
											let v681 = bitcast<f32>(v678.z);
											let v682 = bitcast<f32>(v678.w);
											let v683 = (v539 + (((v533 * v665) + (v535 * v666)) + (v537 * v667)));
											let v684 = (((v533 * v673) + (v535 * v674)) + (v537 * v675));
											var v685 = v684;
											if v548 {
												v685 = max(v684, ((min(max((((((v673 * v673) + (v674 * v674)) + (v675 * v675)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v686 = (v676 - v683);
											let v687 = (((v533 * v679) + (v535 * v680)) + (v537 * v681));
											var v688 = v687;
											if v548 {
												v688 = max(v687, ((min(max((((((v679 * v679) + (v680 * v680)) + (v681 * v681)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v689 = max(v685, v688);
											let v690 = min(max(((v689 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v691 = (v686 + (v690 * ((v682 - v676) * min(max(((v689 - v685) * 1e+20f), 0f), 1f))));
											let v692 = max(v691, (v690 * v691));
											var v693 = v659;
											var v694 = 0f;
											if v549 {
												let v695 = (min(max(((v685 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v692 - v686) * 1e+20f), 0f), 1f));
												var v696 = v659;
												if (v695 > 0f) {
													let v697 = max((1f - (v55 * sqrt(max((v668 + (v447 * v686)), 0f)))), 0f);
													let v698 = (1f - (v697 * 2f));
													let v699 = ((v698 * ((v698 * ((v698 * ((v698 * ((v698 * ((v698 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v696 = (v659 + (((v697 * (v697 * v697)) * ((v698 * v699) + 1.4623327f)) * v695));
												}
												v693 = v696;
												v694 = v695;
											}
											let v700 = max((1f - (v55 * sqrt(max((v668 + (v447 * v692)), 0f)))), 0f);
											let v701 = (1f - (v700 * 2f));
											let v702 = ((v701 * ((v701 * ((v701 * ((v701 * ((v701 * ((v701 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v669 = (v693 + (((v700 * (v700 * v700)) * ((v701 * v702) + 1.4623327f)) * (1f - v694)));
											v670 = false;
										}
										var v703 = v669;
										if v670 {
											let v704 = max((1f - (v55 * sqrt(max((v668 + 0f), 0f)))), 0f);
											let v705 = (1f - (v704 * 2f));
											let v706 = ((v705 * ((v705 * ((v705 * ((v705 * ((v705 * ((v705 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v703 = (v659 + ((v704 * (v704 * v704)) * ((v705 * v706) + 1.4623327f)));
										}
										let v707 = v37 + v557;
										let v708 = point_[v707];
										let v709 = (bitcast<f32>(v708.x) - v40);
										let v710 = (bitcast<f32>(v708.y) - v41);
										let v711 = (bitcast<f32>(v708.z) - v42);
										let v712 = (v442 + (((v709 * (v443 + v709)) + (v710 * (v444 + v710))) + (v711 * (v445 + v711))));
										var v713 = f32();
										var v714 = true;
										if v431 {
											let v715 = v433 + v557;
											let v716 = nearest_walls_[v715];
											let v717 = bitcast<f32>(v716.x);
											let v718 = bitcast<f32>(v716.y);
											let v719 = bitcast<f32>(v716.z);
											let v720 = bitcast<f32>(v716.w);
											let v721 = v434 + v557;
											let v722 = nearest_walls_[v721];
											let v723 = bitcast<f32>(v722.x);
											let v724 = bitcast<f32>(v722.y);
											let v725 = bitcast<f32>(v722.z);
											let v726 = bitcast<f32>(v722.w);
											let v727 = (v539 + (((v533 * v709) + (v535 * v710)) + (v537 * v711)));
											let v728 = (((v533 * v717) + (v535 * v718)) + (v537 * v719));
											var v729 = v728;
											if v548 {
												v729 = max(v728, ((min(max((((((v717 * v717) + (v718 * v718)) + (v719 * v719)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v730 = (v720 - v727);
											let v731 = (((v533 * v723) + (v535 * v724)) + (v537 * v725));
											var v732 = v731;
											if v548 {
												v732 = max(v731, ((min(max((((((v723 * v723) + (v724 * v724)) + (v725 * v725)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v733 = max(v729, v732);
											let v734 = min(max(((v733 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v735 = (v730 + (v734 * ((v726 - v720) * min(max(((v733 - v729) * 1e+20f), 0f), 1f))));
											let v736 = max(v735, (v734 * v735));
											var v737 = v703;
											var v738 = 0f;
											if v549 {
												let v739 = (min(max(((v729 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v736 - v730) * 1e+20f), 0f), 1f));
												var v740 = v703;
												if (v739 > 0f) {
													let v741 = max((1f - (v55 * sqrt(max((v712 + (v447 * v730)), 0f)))), 0f);
													let v742 = (1f - (v741 * 2f));
													let v743 = ((v742 * ((v742 * ((v742 * ((v742 * ((v742 * ((v742 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v740 = (v703 + (((v741 * (v741 * v741)) * ((v742 * v743) + 1.4623327f)) * v739));
												}
												v737 = v740;
												v738 = v739;
											}
											let v744 = max((1f - (v55 * sqrt(max((v712 + (v447 * v736)), 0f)))), 0f);
											let v745 = (1f - (v744 * 2f));
											let v746 = ((v745 * ((v745 * ((v745 * ((v745 * ((v745 * ((v745 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v713 = (v737 + (((v744 * (v744 * v744)) * ((v745 * v746) + 1.4623327f)) * (1f - v738)));
											v714 = false;
										}
										var v747 = v713;
										if v714 {
											let v748 = max((1f - (v55 * sqrt(max((v712 + 0f), 0f)))), 0f);
											let v749 = (1f - (v748 * 2f));
											let v750 = ((v749 * ((v749 * ((v749 * ((v749 * ((v749 * ((v749 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v747 = (v703 + ((v748 * (v748 * v748)) * ((v749 * v750) + 1.4623327f)));
										}
										if v565 {
											v556 = v747;
											break;
										}
										else {
											v550 = v569;
											v551 = v568;
											v552 = v567;
											v553 = v566;
											v554 = v563;
											v555 = v747;
											continue;
										}
									}
									v542 = v556;
								}
								let v751 = max((1f - (sqrt(v442) / v54)), 0f);
								let v752 = (1f - (v751 * 2f));
								let v753 = ((v752 * ((v752 * ((v752 * ((v752 * ((v752 * ((v752 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								v530 = (v439 + (v441 * ((((v751 * (v751 * v751)) * ((v752 * v753) + 1.4623327f)) * (1f - f32(((0u - v541) & 3u)))) + v542)));
							}
							let v754 = (v438 + 1u);
							if ((v754 >> v259) != 0u) {
								v437 = v530;
								break;
							}
							else {
								v435 = v754;
								v436 = v530;
								continue;
							}
						}
						v428 = (v437 * 0.27670762f);
					}
					let v755 = (v127 + v428);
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
						let v764 = neighbor_count_[v57];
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
								let v775 = v61 + ((v773 >> 2u) * v767);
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
									let v822 = max((1f - (sqrt((((v780 * v780) + (v781 * v781)) + (v782 * v782))) / v54)), 0f);
									let v823 = (1f - (v822 * 2f));
									let v824 = ((v823 * ((v823 * ((v823 * ((v823 * ((v823 * ((v823 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
									v820 = (v774 + ((((v822 * (v822 * v822)) * ((v823 * v824) + 1.4623327f)) * ((v821 * v821) * (-(3f - (v821 * 2f))))) * 0.27670762f));
								}
								let v825 = (v773 + 1u);
								if (!(v765 & (v764 > v825))) {
									v772 = v820;
									break;
								}
								else {
									v770 = v825;
									v771 = v820;
									continue;
								}
							}
							v766 = v772;
						}
						v756 = v766;
					}
					v213 = v388;
					v214 = v756;
				}
				let v826 = signature_[22u].x;
				let v827 = v826 * 2u + v34;
				let v828 = density_state_[v827];
				let v829 = bitcast<f32>(v828.x);
				let v830 = bitcast<f32>(v828.y);
				let v831 = select(select(select(0u, 2147483648u, (v214 < 0.93f)), 1073741824u, ((v45.w & 536870912u) == 0u)), 0u, v47);
				let v832 = (v831 | (v45.w & 1073741823u));
				if (v832 != v45.w) {
					motion_[v44].w = v832;
				}
				let v833 = bitcast<f32>(signature_[17u].z);
				let v834 = min((v830 * v833), 0.15f);
				let v835 = ((v831 & 1073741824u) == 0u);
				var v836 = 0f;
				if (!v835) {
					let v837 = bitcast<f32>(signature_[1u].z);
					let v838 = bitcast<f32>(signature_[1u].w);
					let v839 = bitcast<f32>(signature_[2u].x);
					let v840 = bitcast<f32>(signature_[16u].z);
					let v841 = min(max((min((v834 * (-1.5f)), 0.008f) - v834), 0f), min((min(((v53 * 4e+02f) * sqrt((((v837 * v837) + (v838 * v838)) + (v839 * v839)))), 101f) / (v840 * v840)), 0.07f));
					v836 = v841;
				}
				let v842 = (-v836);
				let v843 = max(v834, v842);
				var v844 = f32();
				var v845 = true;
				if (!(v829 == 0f)) {
					let v846 = max((v214 - v829), v842);
					let v847 = (v829 + (v846 - select((v833 * v846), v843, (v833 > 2f))));
					v844 = (v847 - ((v847 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
					v845 = false;
				}
				var v848 = v844;
				if v845 {
					v848 = max((v214 * (1f - (v214 * v843))), 1f);
				}
				let v849 = min(max(v848, max((v214 * 0.86956525f), 0.8f)), max(v214, 1f));
				let v850 = select(v849, max(v849, min((v214 - (v849 * ((max(v843, 0f) + 0.01f) * v849))), 1.3f)), v213);
				let v851 = (max((v214 - v850), v842) / (v850 * v850));
				let v852 = (v843 + ((v851 - v843) * select(0.033333335f, 0.06666667f, (v851 < min(v843, 0f)))));
				let v853 = select((v852 - min(max((v852 + 0.002f), 0f), (max((1f - v214), 0f) * 0.1f))), v852, v835);
				let v854 = neighbor_count_[v57];
				let v855 = signature_[22u].z;
				let v856 = v855 * 4u + v34;
				compression_[v856] = bitcast<u32>(max((v214 + (-1f)), 0f));
				density_state_[v827] = vec2u(bitcast<u32>(select(v850, 0f, (v854 == 4294967295u))), bitcast<u32>(v853));
				v52 = (v128 * max((v851 + ((v851 - v853) * 0.25f)), v842));
			}
			let v857 = signature_[23u].x;
			let v858 = v857 + v34;
			pressure_point_[v858] = vec4u(bitcast<u32>(v40), bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v52));
		}
	}
}
