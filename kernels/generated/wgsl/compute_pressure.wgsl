@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> point_: array<vec4u>;
@group(0) @binding(38) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(39) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(41) var<storage, read> near_colliders_: array<u32>;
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
					let v31 = v30 * 4u + signature_[16u].x;
					let v32 = v31 + v6;
					let v33 = near_colliders_[v32];
					v29 = v33;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v34 = v10;
		var v35 = v9;
		if v11 {
			let v36 = signature_[21u].x;
			v34 = v36;
			v35 = v6;
		}
		let v37 = state_[v34];
		if (v35 < v37.x) {
			let v38 = signature_[18u].x;
			let v39 = v38 + v35;
			let v40 = point_[v39];
			let v41 = bitcast<f32>(v40.x);
			let v42 = bitcast<f32>(v40.y);
			let v43 = bitcast<f32>(v40.z);
			let v44 = signature_[21u].z;
			let v45 = v44 + v35;
			let v46 = motion_[v45];
			let v47 = signature_[19u].x;
			let v48 = (signature_[19u].y == 0u);
			let v49 = (!v48);
			var v50 = true;
			if (!select(v48, true, (v46.w < 3221225472u))) {
				let v51 = signature_[22u].z;
				let v52 = v51 * 4u + v35;
				compression_[v52] = 0u;
				v50 = false;
			}
			var v53 = 0f;
			if v50 {
				let v54 = bitcast<f32>(signature_[0u].z);
				let v55 = (v54 * 4.6f);
				let v56 = (1f / v55);
				let v57 = signature_[15u].x;
				let v58 = v57 * 4u + v35;
				let v59 = neighbor_count_[v58];
				let v60 = select(v59, 0u, (v59 == 4294967295u));
				let v61 = signature_[14u].z;
				let v62 = v61 + v35;
				var v63 = 0f;
				if (v60 != 0u) {
					let v64 = neighbors_[v62 * 4u + 3u];
					let v65 = neighbors_[v62 * 4u + 2u];
					let v66 = neighbors_[v62 * 4u + 1u];
					let v67 = neighbors_[v62 * 4u];
					let v68 = signature_[16u].x;
					var v69 = v64;
					var v70 = v65;
					var v71 = v66;
					var v72 = v67;
					var v73 = 0u;
					var v74 = 0f;
					var v75 = f32();
					loop {
						let v76 = v69;
						let v77 = v70;
						let v78 = v71;
						let v79 = v72;
						let v80 = v73;
						let v81 = v74;
						let v82 = (v80 + 4u);
						let v83 = (v82 < v60);
						let v84 = (!v83);
						var v85 = v79;
						var v86 = v78;
						var v87 = v77;
						var v88 = v76;
						if v83 {
							let v89 = v62 + (((v80 >> 2u) + 1u) * v68);
							let v90 = neighbors_[v89 * 4u];
							let v91 = neighbors_[v89 * 4u + 1u];
							let v92 = neighbors_[v89 * 4u + 2u];
							let v93 = neighbors_[v89 * 4u + 3u];
							v85 = v90;
							v86 = v91;
							v87 = v92;
							v88 = v93;
						}
						let v94 = v38 + v79;
						let v95 = point_[v94];
						let v96 = (bitcast<f32>(v95.x) - v41);
						let v97 = (bitcast<f32>(v95.y) - v42);
						let v98 = (bitcast<f32>(v95.z) - v43);
						let v99 = max((1f - (v56 * sqrt((((v96 * v96) + (v97 * v97)) + (v98 * v98))))), 0f);
						let v100 = (1f - (v99 * 2f));
						let v101 = ((v100 * ((v100 * ((v100 * ((v100 * ((v100 * ((v100 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v102 = v38 + v78;
						let v103 = point_[v102];
						let v104 = (bitcast<f32>(v103.x) - v41);
						let v105 = (bitcast<f32>(v103.y) - v42);
						let v106 = (bitcast<f32>(v103.z) - v43);
						let v107 = max((1f - (v56 * sqrt((((v104 * v104) + (v105 * v105)) + (v106 * v106))))), 0f);
						let v108 = (1f - (v107 * 2f));
						let v109 = ((v108 * ((v108 * ((v108 * ((v108 * ((v108 * ((v108 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v110 = v38 + v77;
						let v111 = point_[v110];
						let v112 = (bitcast<f32>(v111.x) - v41);
						let v113 = (bitcast<f32>(v111.y) - v42);
						let v114 = (bitcast<f32>(v111.z) - v43);
						let v115 = max((1f - (v56 * sqrt((((v112 * v112) + (v113 * v113)) + (v114 * v114))))), 0f);
						let v116 = (1f - (v115 * 2f));
						let v117 = ((v116 * ((v116 * ((v116 * ((v116 * ((v116 * ((v116 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v118 = (((v81 + ((v99 * (v99 * v99)) * ((v100 * v101) + 1.4623327f))) + ((v107 * (v107 * v107)) * ((v108 * v109) + 1.4623327f))) + ((v115 * (v115 * v115)) * ((v116 * v117) + 1.4623327f)));
						let v119 = v38 + v76;
						let v120 = point_[v119];
						let v121 = (bitcast<f32>(v120.x) - v41);
						let v122 = (bitcast<f32>(v120.y) - v42);
						let v123 = (bitcast<f32>(v120.z) - v43);
						let v124 = max((1f - (v56 * sqrt((((v121 * v121) + (v122 * v122)) + (v123 * v123))))), 0f);
						let v125 = (1f - (v124 * 2f));
						let v126 = ((v125 * ((v125 * ((v125 * ((v125 * ((v125 * ((v125 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						let v127 = (v118 + ((v124 * (v124 * v124)) * ((v125 * v126) + 1.4623327f)));
						if v84 {
							v75 = v127;
							break;
						}
						else {
							v69 = v88;
							v70 = v87;
							v71 = v86;
							v72 = v85;
							v73 = v82;
							v74 = v127;
							continue;
						}
					}
					v63 = v75;
				}
				let v128 = ((((1f - f32(((0u - v60) & 3u))) * 0.9999999f) + v63) * 0.27670762f);
				let v129 = min((f32(v60) / 22f), 1f);
				let v130 = (v54 * 3.2f);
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
				var v142 = 0f;
				var v143 = 0u;
				if (signature_[8u].y != 0u) {
					let v144 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v145 = bitcast<f32>(signature_[6u].y);
					let v146 = bitcast<f32>(signature_[6u].z);
					let v147 = bitcast<f32>(signature_[6u].w);
					let v148 = (((v145 * v145) + (v146 * v146)) + (v147 * v147));
					var v149 = f32();
					var v150 = f32();
					var v151 = f32();
					var v152 = f32();
					var v153 = f32();
					var v154 = f32();
					var v155 = f32();
					var v156 = f32();
					var v157 = f32();
					var v158 = true;
					if (!((abs(v144) * v148) < 1e-20f)) {
						let v159 = sqrt(v148);
						let v160 = (v159 * (-v144));
						let v161 = (1f / v159);
						let v162 = (v145 * v161);
						let v163 = (v146 * v161);
						let v164 = (v147 * v161);
						let v165 = (abs(v160) < 0.03f);
						var v166 = f32();
						var v167 = true;
						if (!v165) {
							v166 = sin(v160);
							v167 = false;
						}
						var v168 = v166;
						if v167 {
							v168 = (v160 * (1f - ((v160 * v160) / 6f)));
						}
						let v169 = select((1f - cos(v160)), (v160 * (v168 * 0.5f)), v165);
						let v170 = bitcast<f32>(signature_[2u].z);
						let v171 = bitcast<f32>(signature_[2u].w);
						let v172 = bitcast<f32>(signature_[3u].x);
						let v173 = ((v163 * v172) - (v164 * v171));
						let v174 = ((v164 * v170) - (v162 * v172));
						let v175 = ((v162 * v171) - (v163 * v170));
						let v176 = bitcast<f32>(signature_[3u].y);
						let v177 = bitcast<f32>(signature_[3u].z);
						let v178 = bitcast<f32>(signature_[3u].w);
						let v179 = ((v163 * v178) - (v164 * v177));
						let v180 = ((v164 * v176) - (v162 * v178));
						let v181 = ((v162 * v177) - (v163 * v176));
						let v182 = bitcast<f32>(signature_[4u].x);
						let v183 = bitcast<f32>(signature_[4u].y);
						let v184 = bitcast<f32>(signature_[4u].z);
						let v185 = ((v163 * v184) - (v164 * v183));
						let v186 = ((v164 * v182) - (v162 * v184));
						let v187 = ((v162 * v183) - (v163 * v182));
						v149 = ((v184 + (v168 * v187)) + (v169 * ((v162 * v186) - (v163 * v185))));
						v150 = ((v183 + (v168 * v186)) + (v169 * ((v164 * v185) - (v162 * v187))));
						v151 = ((v182 + (v168 * v185)) + (v169 * ((v163 * v187) - (v164 * v186))));
						v152 = ((v178 + (v168 * v181)) + (v169 * ((v162 * v180) - (v163 * v179))));
						v153 = ((v177 + (v168 * v180)) + (v169 * ((v164 * v179) - (v162 * v181))));
						v154 = ((v176 + (v168 * v179)) + (v169 * ((v163 * v181) - (v164 * v180))));
						v155 = ((v170 + (v168 * v173)) + (v169 * ((v163 * v175) - (v164 * v174))));
						v156 = ((v171 + (v168 * v174)) + (v169 * ((v164 * v173) - (v162 * v175))));
						v157 = ((v172 + (v168 * v175)) + (v169 * ((v162 * v174) - (v163 * v173))));
						v158 = false;
					}
					var v188 = v157;
					var v189 = v156;
					var v190 = v155;
					var v191 = v154;
					var v192 = v153;
					var v193 = v152;
					var v194 = v151;
					var v195 = v150;
					var v196 = v149;
					if v158 {
						v188 = bitcast<f32>(signature_[3u].x);
						v189 = bitcast<f32>(signature_[2u].w);
						v190 = bitcast<f32>(signature_[2u].z);
						v191 = bitcast<f32>(signature_[3u].y);
						v192 = bitcast<f32>(signature_[3u].z);
						v193 = bitcast<f32>(signature_[3u].w);
						v194 = bitcast<f32>(signature_[4u].x);
						v195 = bitcast<f32>(signature_[4u].y);
						v196 = bitcast<f32>(signature_[4u].z);
					}
					let v197 = (v41 - (bitcast<f32>(signature_[4u].w) - (v144 * bitcast<f32>(signature_[5u].z))));
					let v198 = (v42 - (bitcast<f32>(signature_[5u].x) - (v144 * bitcast<f32>(signature_[5u].w))));
					let v199 = (v43 - (bitcast<f32>(signature_[5u].y) - (v144 * bitcast<f32>(signature_[6u].x))));
					let v200 = (((v190 * v197) + (v189 * v198)) + (v188 * v199));
					let v201 = (((v191 * v197) + (v192 * v198)) + (v193 * v199));
					let v202 = (((v194 * v197) + (v195 * v198)) + (v196 * v199));
					let v203 = (bitcast<f32>(signature_[7u].x) - v130);
					let v204 = (bitcast<f32>(signature_[7u].y) - v130);
					let v205 = (bitcast<f32>(signature_[7u].z) - v130);
					let v206 = ((((select(0u, 2u, (v201 > v204)) | u32((v201 < (-v204)))) << 2u) | (select(0u, 2u, (v200 > v203)) | u32((v200 < (-v203))))) | ((select(0u, 2u, (v202 > v205)) | u32((v202 < (-v205)))) << 4u));
					v131 = v190;
					v132 = v189;
					v133 = v188;
					v134 = v191;
					v135 = v192;
					v136 = v193;
					v137 = v194;
					v138 = v195;
					v139 = v196;
					v140 = v200;
					v141 = v201;
					v142 = v202;
					v143 = v206;
				}
				var v207 = 0u;
				var v208 = 0u;
				var v209 = 0u;
				if v49 {
					let v210 = v47 * 2u + v35;
					let v211 = signature_[19u].z;
					let v212 = v211 + v35 * 2u;
					let v213 = nearby_[v210];
					v207 = v213.x;
					v208 = signature_[16u].x;
					v209 = v212;
				}
				var v214 = false;
				var v215 = v128;
				if ((v207 | v143) != 0u) {
					var v216 = 0u;
					if (v143 != 0u) {
						let v217 = bitcast<f32>(signature_[7u].x);
						let v218 = bitcast<f32>(signature_[7u].y);
						let v219 = bitcast<f32>(signature_[7u].z);
						var v220 = v143;
						var v221 = 0u;
						var v222 = u32();
						loop {
							let v223 = v220;
							let v224 = v221;
							let v225 = countTrailingZeros(v223);
							let v226 = select(0f, 1f, (v225 < 2u));
							let v227 = select(0f, 1f, ((v225 & 30u) == 2u));
							let v228 = select(0f, 1f, (v225 > 3u));
							let v229 = ((v225 & 1u) == 0u);
							let v230 = select((-v228), v228, v229);
							let v231 = select((-v227), v227, v229);
							let v232 = select((-v226), v226, v229);
							let v233 = (((v219 * v228) + ((v217 * v226) + (v218 * v227))) + ((v142 * v230) + ((v140 * v232) + (v141 * v231))));
							let v234 = ((v137 * v230) + ((v131 * v232) + (v134 * v231)));
							let v235 = ((v138 * v230) + ((v132 * v232) + (v135 * v231)));
							let v236 = ((v139 * v230) + ((v133 * v232) + (v136 * v231)));
							var v237 = 0u;
							if (v224 != 0u) {
								var v238 = v224;
								var v239 = u32();
								loop {
									let v240 = v238;
									let v241 = (v240 + 4294967295u);
									let v242 = v241 * 2u;
									let v243 = stack[v242 * 4u + 4u];
									var v244 = v240;
									var v245 = true;
									if (bitcast<f32>(v243) > v233) {
										if (v240 < 5u) {
											let v246 = v240 * 2u;
											let v247 = stack[v242 * 4u + 1u];
											let v248 = stack[v242 * 4u + 2u];
											let v249 = stack[v242 * 4u + 3u];
											let v250 = stack[v242 * 4u + 4u];
											let v251 = stack[v242 * 4u + 5u];
											let v252 = stack[v242 * 4u + 6u];
											let v253 = stack[v242 * 4u + 7u];
											let v254 = stack[v242 * 4u + 8u];
											stack[v246 * 4u + 1u] = v247;
											stack[v246 * 4u + 2u] = v248;
											stack[v246 * 4u + 3u] = v249;
											stack[v246 * 4u + 4u] = v250;
											stack[v246 * 4u + 5u] = v251;
											stack[v246 * 4u + 6u] = v252;
											stack[v246 * 4u + 7u] = v253;
											stack[v246 * 4u + 8u] = v254;
										}
										v244 = 0u;
										v245 = (v241 == 0u);
									}
									if v245 {
										v239 = v244;
										break;
									}
									else {
										v238 = v241;
										continue;
									}
								}
								v237 = v239;
							}
							if (v237 < 5u) {
								let v255 = v237 * 2u;
								stack[v255 * 4u + 1u] = bitcast<u32>(v234);
								stack[v255 * 4u + 2u] = bitcast<u32>(v235);
								stack[v255 * 4u + 3u] = bitcast<u32>(v236);
								stack[v255 * 4u + 4u] = bitcast<u32>(v233);
								stack[v255 * 4u + 5u] = 1065353216u;
								stack[v255 * 4u + 6u] = 4294967295u;
								stack[v255 * 4u + 7u] = 0u;
								stack[v255 * 4u + 8u] = 2137108966u;
							}
							let v256 = (min(v224, 4u) + 1u);
							let v257 = ((v223 + 4294967295u) & v223);
							if (v257 == 0u) {
								v222 = v256;
								break;
							}
							else {
								v220 = v257;
								v221 = v256;
								continue;
							}
						}
						v216 = v222;
					}
					var v258 = v216;
					if (v207 != 0u) {
						let v259 = (v207 != 1u);
						let v260 = signature_[12u].z;
						var v261 = 0u;
						var v262 = v216;
						var v263 = u32();
						loop {
							let v264 = v261;
							let v265 = v262;
							let v266 = v209 + (v264 * v208) * 2u;
							let v267 = contacts_[v266];
							let v268 = bitcast<f32>(v267.x);
							let v269 = bitcast<f32>(v267.y);
							let v270 = bitcast<f32>(v267.z);
							let v271 = bitcast<f32>(v267.w);
							let v272 = contacts_[v266 + 1u];
							let v273 = bitcast<f32>(v272.x);
							let v274 = bitcast<f32>(v272.y);
							let v275 = bitcast<f32>(v272.z);
							let v276 = (v272.w & 4095u);
							var v277 = 0f;
							if v259 {
								let v278 = v260 + v276 * 27u;
								let v279 = colliders_[v278 + 26u];
								v277 = ((bitcast<f32>(v279.y) + bitcast<f32>(v279.z)) + bitcast<f32>(v279.w));
							}
							let v280 = (v272.w >> 12u);
							let v281 = (((v273 * v273) + (v274 * v274)) + (v275 * v275));
							let v282 = (v281 > 0f);
							let v283 = (((v268 * v273) + (v269 * v274)) + (v270 * v275));
							let v284 = ((v283 < 0f) & ((v283 * v283) > (v281 * 0.85f)));
							let v285 = select(3e+38f, v277, (v277 > 0f));
							var v286 = 0u;
							if (v265 != 0u) {
								var v287 = v265;
								var v288 = u32();
								loop {
									let v289 = v287;
									let v290 = (v289 + 4294967295u);
									let v291 = v290 * 2u;
									let v292 = stack[v291 * 4u + 4u];
									var v293 = v289;
									var v294 = true;
									if (bitcast<f32>(v292) > v271) {
										if (v289 < 5u) {
											let v295 = v289 * 2u;
											let v296 = stack[v291 * 4u + 1u];
											let v297 = stack[v291 * 4u + 2u];
											let v298 = stack[v291 * 4u + 3u];
											let v299 = stack[v291 * 4u + 4u];
											let v300 = stack[v291 * 4u + 5u];
											let v301 = stack[v291 * 4u + 6u];
											let v302 = stack[v291 * 4u + 7u];
											let v303 = stack[v291 * 4u + 8u];
											stack[v295 * 4u + 1u] = v296;
											stack[v295 * 4u + 2u] = v297;
											stack[v295 * 4u + 3u] = v298;
											stack[v295 * 4u + 4u] = v299;
											stack[v295 * 4u + 5u] = v300;
											stack[v295 * 4u + 6u] = v301;
											stack[v295 * 4u + 7u] = v302;
											stack[v295 * 4u + 8u] = v303;
										}
										v293 = 0u;
										v294 = (v290 == 0u);
									}
									if v294 {
										v288 = v293;
										break;
									}
									else {
										v287 = v290;
										continue;
									}
								}
								v286 = v288;
							}
							if (v286 < 5u) {
								let v304 = v286 * 2u;
								stack[v304 * 4u + 1u] = bitcast<u32>(v268);
								stack[v304 * 4u + 2u] = bitcast<u32>(v269);
								stack[v304 * 4u + 3u] = bitcast<u32>(v270);
								stack[v304 * 4u + 4u] = bitcast<u32>(v271);
								stack[v304 * 4u + 5u] = 1065353216u;
								stack[v304 * 4u + 6u] = v276;
								stack[v304 * 4u + 7u] = ((select(0u, 1048576u, v282) | v280) | select(0u, 2097152u, v284));
								stack[v304 * 4u + 8u] = bitcast<u32>(v285);
							}
							let v305 = (min(v265, 4u) + 1u);
							let v306 = (v264 + 1u);
							if (v306 == v207) {
								v263 = v305;
								break;
							}
							else {
								v261 = v306;
								v262 = v305;
								continue;
							}
						}
						v258 = v263;
					}
					stack[0u] = v258;
					let v307 = (v258 > 1u);
					let v308 = ((v207 != 0u) & v307);
					if v308 {
						var v309 = 0u;
						loop {
							let v310 = v309;
							let v311 = v310 * 2u;
							let v312 = stack[v311 * 4u + 4u];
							stack[v310 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v312));
							let v313 = stack[v311 * 4u + 1u];
							let v314 = stack[v311 * 4u + 2u];
							let v315 = stack[v311 * 4u + 3u];
							stack[v310 * 4u + 42u] = v313;
							stack[v310 * 4u + 43u] = v314;
							stack[v310 * 4u + 44u] = v315;
							let v316 = (v310 + 1u);
							if (v316 == v258) {
								break;
							}
							else {
								v309 = v316;
								continue;
							}
						}
						let v317 = stack[41u];
						let v318 = bitcast<f32>(v317);
						var v319 = 0u;
						loop {
							let v320 = v319;
							let v321 = stack[v320 * 4u + 41u];
							let v322 = stack[v320 * 4u + 42u];
							let v323 = bitcast<f32>(v322);
							let v324 = stack[v320 * 4u + 43u];
							let v325 = bitcast<f32>(v324);
							let v326 = stack[v320 * 4u + 44u];
							let v327 = bitcast<f32>(v326);
							var v328 = v327;
							var v329 = v325;
							var v330 = v323;
							var v331 = bitcast<f32>(v321);
							var v332 = 0u;
							var v333 = f32();
							var v334 = f32();
							var v335 = f32();
							var v336 = f32();
							loop {
								let v337 = v328;
								let v338 = v329;
								let v339 = v330;
								let v340 = v331;
								let v341 = v332;
								let v342 = stack[v341 * 4u + 42u];
								let v343 = bitcast<f32>(v342);
								let v344 = stack[v341 * 4u + 43u];
								let v345 = bitcast<f32>(v344);
								let v346 = stack[v341 * 4u + 44u];
								let v347 = bitcast<f32>(v346);
								let v348 = min(max((((((v323 * v343) + (v325 * v345)) + (v327 * v347)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v349 = v340;
								var v350 = v339;
								var v351 = v338;
								var v352 = v337;
								if (!((v341 == v320) | (v348 == 0f))) {
									let v353 = stack[v341 * 4u + 41u];
									let v354 = bitcast<f32>(v353);
									let v355 = (max((v318 * (1f - (((v339 * v343) + (v338 * v345)) + (v337 * v347)))), 0f) + 1e-09f);
									let v356 = min(max(((((v340 - v354) * 0.5f) / v355) + 0.5f), 0f), 1f);
									let v357 = (v348 * v356);
									let v358 = (v339 + ((v343 - v339) * v357));
									let v359 = (v338 + ((v345 - v338) * v357));
									let v360 = (v337 + ((v347 - v337) * v357));
									let v361 = inverseSqrt((((v360 * v360) + ((v358 * v358) + (v359 * v359))) + 1e-30f));
									v349 = (v340 + (v357 * ((v354 - v340) - (v355 * (1f - v356)))));
									v350 = (v361 * v358);
									v351 = (v361 * v359);
									v352 = (v361 * v360);
								}
								let v362 = (v341 + 1u);
								if (v362 == v258) {
									v333 = v349;
									v334 = v350;
									v335 = v351;
									v336 = v352;
									break;
								}
								else {
									v328 = v352;
									v329 = v351;
									v330 = v350;
									v331 = v349;
									v332 = v362;
									continue;
								}
							}
							let v363 = v320 * 2u;
							stack[v363 * 4u + 4u] = bitcast<u32>(v333);
							stack[v363 * 4u + 1u] = bitcast<u32>(v334);
							stack[v363 * 4u + 2u] = bitcast<u32>(v335);
							stack[v363 * 4u + 3u] = bitcast<u32>(v336);
							let v364 = (v320 + 1u);
							if (v364 == v258) {
								break;
							}
							else {
								v319 = v364;
								continue;
							}
						}
					}
					if v307 {
						var v365 = 1u;
						loop {
							let v366 = v365;
							let v367 = v366 * 2u;
							let v368 = stack[v367 * 4u + 5u];
							let v369 = stack[v367 * 4u + 1u];
							let v370 = bitcast<f32>(v369);
							let v371 = stack[v367 * 4u + 2u];
							let v372 = bitcast<f32>(v371);
							let v373 = stack[v367 * 4u + 3u];
							let v374 = bitcast<f32>(v373);
							var v375 = bitcast<f32>(v368);
							var v376 = 0u;
							var v377 = f32();
							loop {
								let v378 = v375;
								let v379 = v376;
								let v380 = v379 * 2u;
								let v381 = stack[v380 * 4u + 1u];
								let v382 = stack[v380 * 4u + 2u];
								let v383 = stack[v380 * 4u + 3u];
								let v384 = (v378 * (1f - min(max((((((v370 * bitcast<f32>(v381)) + (v372 * bitcast<f32>(v382))) + (v374 * bitcast<f32>(v383))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v385 = (v379 + 1u);
								if (v385 == v366) {
									v377 = v384;
									break;
								}
								else {
									v375 = v384;
									v376 = v385;
									continue;
								}
							}
							stack[v367 * 4u + 5u] = bitcast<u32>(v377);
							let v386 = (v366 + 1u);
							if (v386 == v258) {
								break;
							}
							else {
								v365 = v386;
								continue;
							}
						}
					}
					var v387 = false;
					if v308 {
						let v388 = (v54 * 2.4f);
						let v389 = stack[7u];
						let v390 = ((v389 & 2097152u) != 0u);
						var v391 = 1u;
						var v392 = false;
						var v393 = bool();
						loop {
							let v394 = v391;
							let v395 = v392;
							let v396 = v394 * 2u;
							let v397 = stack[v396 * 4u + 1u];
							let v398 = bitcast<f32>(v397);
							let v399 = stack[v396 * 4u + 2u];
							let v400 = bitcast<f32>(v399);
							let v401 = stack[v396 * 4u + 3u];
							let v402 = bitcast<f32>(v401);
							let v403 = stack[v396 * 4u + 7u];
							let v404 = ((v403 & 2097152u) == 0u);
							let v405 = stack[v396 * 4u + 6u];
							let v406 = ((v403 & 1048576u) != 0u);
							var v407 = 0u;
							var v408 = v395;
							var v409 = bool();
							loop {
								let v410 = v407;
								let v411 = v408;
								let v412 = v410 * 2u;
								let v413 = stack[v412 * 4u + 1u];
								let v414 = stack[v412 * 4u + 2u];
								let v415 = stack[v412 * 4u + 3u];
								let v416 = (((v398 * bitcast<f32>(v413)) + (v400 * bitcast<f32>(v414))) + (v402 * bitcast<f32>(v415)));
								var v417 = true;
								if (v416 <= (-0.999f)) {
									let v418 = stack[v396 * 4u + 4u];
									let v419 = stack[v412 * 4u + 4u];
									v417 = (!((bitcast<f32>(v418) + bitcast<f32>(v419)) > v388));
								}
								var v420 = true;
								if v404 {
									let v421 = stack[v412 * 4u + 7u];
									v420 = select(v390, true, ((v421 & 2097152u) != 0u));
								}
								let v422 = stack[v412 * 4u + 6u];
								let v423 = ((v405 == v422) & v420);
								var v424 = (!v423);
								if (!select(v406, true, v423)) {
									let v425 = stack[v412 * 4u + 7u];
									v424 = select(((abs(v416) > 0.01f) & v417), true, ((v425 & 1048576u) != 0u));
								}
								let v426 = (v411 | v424);
								let v427 = (v410 + 1u);
								if (v427 == v394) {
									v409 = v426;
									break;
								}
								else {
									v407 = v427;
									v408 = v426;
									continue;
								}
							}
							let v428 = (v394 + 1u);
							if (v428 == v258) {
								v393 = v409;
								break;
							}
							else {
								v391 = v428;
								v392 = v409;
								continue;
							}
						}
						v387 = v393;
					}
					var v429 = 0f;
					if (v258 != 0u) {
						let v430 = (v54 * 6.4f);
						let v431 = (v430 * v430);
						let v432 = (signature_[13u].x != 0u);
						let v433 = signature_[16u].x;
						let v434 = signature_[20u].x;
						let v435 = v434 + v433;
						var v436 = 1u;
						var v437 = 0f;
						var v438 = f32();
						loop {
							let v439 = v436;
							let v440 = v437;
							let v441 = countTrailingZeros(v439);
							var v442 = 1f;
							var v443 = 0f;
							var v444 = 0f;
							var v445 = 0f;
							var v446 = 0f;
							var v447 = v441;
							var v448 = 0f;
							if (v439 != 0u) {
								var v449 = v439;
								var v450 = 0f;
								var v451 = v441;
								var v452 = 0f;
								var v453 = 0f;
								var v454 = 0f;
								var v455 = 0f;
								var v456 = 1f;
								var v457 = u32();
								var v458 = f32();
								var v459 = f32();
								var v460 = f32();
								var v461 = f32();
								var v462 = f32();
								var v463 = f32();
								loop {
									let v464 = v449;
									let v465 = v450;
									let v466 = v451;
									let v467 = v452;
									let v468 = v453;
									let v469 = v454;
									let v470 = v455;
									let v471 = v456;
									let v472 = countTrailingZeros(v464);
									let v473 = v472 * 2u;
									let v474 = stack[v473 * 4u + 1u];
									let v475 = bitcast<f32>(v474);
									let v476 = stack[v473 * 4u + 2u];
									let v477 = bitcast<f32>(v476);
									let v478 = stack[v473 * 4u + 3u];
									let v479 = bitcast<f32>(v478);
									let v480 = stack[v473 * 4u + 4u];
									let v481 = stack[v473 * 4u + 5u];
									let v482 = bitcast<f32>(v481);
									let v483 = stack[v473 * 4u + 6u];
									let v484 = stack[v473 * 4u + 8u];
									let v485 = bitcast<f32>(v484);
									let v486 = max(bitcast<f32>(v480), 0f);
									let v487 = (1u << v472);
									var v488 = v486;
									var v489 = v471;
									if (v487 != v439) {
										var v490 = (v487 ^ v439);
										var v491 = v486;
										var v492 = v471;
										var v493 = f32();
										var v494 = f32();
										loop {
											let v495 = v490;
											let v496 = v491;
											let v497 = v492;
											let v498 = countTrailingZeros(v495);
											let v499 = v498 * 2u;
											let v500 = stack[v499 * 4u + 1u];
											let v501 = stack[v499 * 4u + 2u];
											let v502 = stack[v499 * 4u + 3u];
											let v503 = stack[v499 * 4u + 4u];
											let v504 = max((-(((v475 * bitcast<f32>(v500)) + (v477 * bitcast<f32>(v501))) + (v479 * bitcast<f32>(v502)))), 0f);
											let v505 = (v496 + (max(bitcast<f32>(v503), 0f) * v504));
											let v506 = select(v497, (v497 * (v504 + 1f)), (v498 > v472));
											let v507 = ((v495 + 4294967295u) & v495);
											if (v507 == 0u) {
												v493 = v505;
												v494 = v506;
												break;
											}
											else {
												v490 = v507;
												v491 = v505;
												v492 = v506;
												continue;
											}
										}
										v488 = v493;
										v489 = v494;
									}
									let v508 = (v482 * v489);
									let v509 = (v488 * 4f);
									let v510 = (v470 + (v486 * v509));
									let v511 = (v469 + (v475 * v509));
									let v512 = (v468 + (v477 * v509));
									let v513 = (v467 + (v479 * v509));
									var v514 = true;
									if (v464 != v439) {
										let v515 = v466 * 2u;
										let v516 = stack[v515 * 4u + 8u];
										let v517 = bitcast<f32>(v516);
										var v518 = bool();
										var v519 = true;
										if (v485 == v517) {
											let v520 = stack[v515 * 4u + 6u];
											var v521 = bool();
											var v522 = true;
											if (v483 != v520) {
												v521 = (v483 < v520);
												v522 = false;
											}
											var v523 = v521;
											if v522 {
												let v524 = stack[v515 * 4u + 1u];
												let v525 = stack[v515 * 4u + 2u];
												let v526 = stack[v515 * 4u + 3u];
												v523 = (((((v475 - bitcast<f32>(v524)) * 0.31f) - (v477 - bitcast<f32>(v525))) + ((v479 - bitcast<f32>(v526)) * 0.57f)) > 0f);
											}
											v518 = v523;
											v519 = false;
										}
										var v527 = v518;
										if v519 {
											v527 = (v485 < v517);
										}
										v514 = v527;
									}
									var v528 = v466;
									var v529 = v465;
									if v514 {
										v528 = v472;
										v529 = v509;
									}
									let v530 = ((v464 + 4294967295u) & v464);
									if (v530 == 0u) {
										v457 = v528;
										v458 = v529;
										v459 = v508;
										v460 = v510;
										v461 = v511;
										v462 = v512;
										v463 = v513;
										break;
									}
									else {
										v449 = v530;
										v450 = v529;
										v451 = v528;
										v452 = v513;
										v453 = v512;
										v454 = v511;
										v455 = v510;
										v456 = v508;
										continue;
									}
								}
								v442 = v459;
								v443 = v460;
								v444 = v461;
								v445 = v462;
								v446 = v463;
								v447 = v457;
								v448 = v458;
							}
							var v531 = v440;
							if ((v442 > 0.01f) & (v443 < v431)) {
								let v532 = v447 * 2u;
								let v533 = stack[v532 * 4u + 1u];
								let v534 = bitcast<f32>(v533);
								let v535 = stack[v532 * 4u + 2u];
								let v536 = bitcast<f32>(v535);
								let v537 = stack[v532 * 4u + 3u];
								let v538 = bitcast<f32>(v537);
								let v539 = stack[v532 * 4u + 4u];
								let v540 = bitcast<f32>(v539);
								let v541 = neighbor_count_[v58];
								let v542 = select(v541, 0u, (v541 == 4294967295u));
								var v543 = 0f;
								if (v542 != 0u) {
									let v544 = neighbors_[v62 * 4u + 3u];
									let v545 = neighbors_[v62 * 4u + 2u];
									let v546 = neighbors_[v62 * 4u + 1u];
									let v547 = neighbors_[v62 * 4u];
									let v548 = stack[v532 * 4u + 7u];
									let v549 = ((v548 & 2097152u) != 0u);
									let v550 = (v439 == 1u);
									var v551 = v544;
									var v552 = v545;
									var v553 = v546;
									var v554 = v547;
									var v555 = 0u;
									var v556 = 0f;
									var v557 = f32();
									loop {
										let v558 = v551;
										let v559 = v552;
										let v560 = v553;
										let v561 = v554;
										let v562 = v555;
										let v563 = v556;
										let v564 = (v562 + 4u);
										let v565 = (v564 < v542);
										let v566 = (!v565);
										var v567 = v561;
										var v568 = v560;
										var v569 = v559;
										var v570 = v558;
										if v565 {
											let v571 = v62 + (((v562 >> 2u) + 1u) * v433);
											let v572 = neighbors_[v571 * 4u];
											let v573 = neighbors_[v571 * 4u + 1u];
											let v574 = neighbors_[v571 * 4u + 2u];
											let v575 = neighbors_[v571 * 4u + 3u];
											v567 = v572;
											v568 = v573;
											v569 = v574;
											v570 = v575;
										}
										let v576 = v38 + v561;
										let v577 = point_[v576];
										let v578 = (bitcast<f32>(v577.x) - v41);
										let v579 = (bitcast<f32>(v577.y) - v42);
										let v580 = (bitcast<f32>(v577.z) - v43);
										let v581 = (v443 + (((v578 * (v444 + v578)) + (v579 * (v445 + v579))) + (v580 * (v446 + v580))));
										var v582 = f32();
										var v583 = true;
										if v432 {
											let v584 = v434 + v561;
											let v585 = nearest_walls_[v584];
											let v586 = bitcast<f32>(v585.x);
											let v587 = bitcast<f32>(v585.y);
											let v588 = bitcast<f32>(v585.z);
											let v589 = bitcast<f32>(v585.w);
											let v590 = v435 + v561;
											let v591 = nearest_walls_[v590];
											let v592 = bitcast<f32>(v591.x);
											let v593 = bitcast<f32>(v591.y);
											let v594 = bitcast<f32>(v591.z);
											let v595 = bitcast<f32>(v591.w);
											let v596 = (v540 + (((v534 * v578) + (v536 * v579)) + (v538 * v580)));
											let v597 = (((v534 * v586) + (v536 * v587)) + (v538 * v588));
											var v598 = v597;
											if v549 {
												v598 = max(v597, ((min(max((((((v586 * v586) + (v587 * v587)) + (v588 * v588)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v599 = (v589 - v596);
											let v600 = (((v534 * v592) + (v536 * v593)) + (v538 * v594));
											var v601 = v600;
											if v549 {
												v601 = max(v600, ((min(max((((((v592 * v592) + (v593 * v593)) + (v594 * v594)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v602 = max(v598, v601);
											let v603 = min(max(((v602 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v604 = (v599 + (v603 * ((v595 - v589) * min(max(((v602 - v598) * 1e+20f), 0f), 1f))));
											let v605 = max(v604, (v603 * v604));
											var v606 = v563;
											var v607 = 0f;
											if v550 {
												let v608 = (min(max(((v598 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v605 - v599) * 1e+20f), 0f), 1f));
												var v609 = v563;
												if (v608 > 0f) {
													let v610 = max((1f - (v56 * sqrt(max((v581 + (v448 * v599)), 0f)))), 0f);
													let v611 = (1f - (v610 * 2f));
													let v612 = ((v611 * ((v611 * ((v611 * ((v611 * ((v611 * ((v611 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v609 = (v563 + (((v610 * (v610 * v610)) * ((v611 * v612) + 1.4623327f)) * v608));
												}
												v606 = v609;
												v607 = v608;
											}
											let v613 = max((1f - (v56 * sqrt(max((v581 + (v448 * v605)), 0f)))), 0f);
											let v614 = (1f - (v613 * 2f));
											let v615 = ((v614 * ((v614 * ((v614 * ((v614 * ((v614 * ((v614 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v582 = (v606 + (((v613 * (v613 * v613)) * ((v614 * v615) + 1.4623327f)) * (1f - v607)));
											v583 = false;
										}
										var v616 = v582;
										if v583 {
											let v617 = max((1f - (v56 * sqrt(max((v581 + 0f), 0f)))), 0f);
											let v618 = (1f - (v617 * 2f));
											let v619 = ((v618 * ((v618 * ((v618 * ((v618 * ((v618 * ((v618 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v616 = (v563 + ((v617 * (v617 * v617)) * ((v618 * v619) + 1.4623327f)));
										}
										let v620 = v38 + v560;
										let v621 = point_[v620];
										let v622 = (bitcast<f32>(v621.x) - v41);
										let v623 = (bitcast<f32>(v621.y) - v42);
										let v624 = (bitcast<f32>(v621.z) - v43);
										let v625 = (v443 + (((v622 * (v444 + v622)) + (v623 * (v445 + v623))) + (v624 * (v446 + v624))));
										var v626 = f32();
										var v627 = true;
										if v432 {
											let v628 = v434 + v560;
											let v629 = nearest_walls_[v628];
											let v630 = bitcast<f32>(v629.x);
											let v631 = bitcast<f32>(v629.y);
											let v632 = bitcast<f32>(v629.z);
											let v633 = bitcast<f32>(v629.w);
											let v634 = v435 + v560;
											let v635 = nearest_walls_[v634];
											let v636 = bitcast<f32>(v635.x);
											let v637 = bitcast<f32>(v635.y);
											let v638 = bitcast<f32>(v635.z);
											let v639 = bitcast<f32>(v635.w);
											let v640 = (v540 + (((v534 * v622) + (v536 * v623)) + (v538 * v624)));
											let v641 = (((v534 * v630) + (v536 * v631)) + (v538 * v632));
											var v642 = v641;
											if v549 {
												v642 = max(v641, ((min(max((((((v630 * v630) + (v631 * v631)) + (v632 * v632)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v643 = (v633 - v640);
											let v644 = (((v534 * v636) + (v536 * v637)) + (v538 * v638));
											var v645 = v644;
											if v549 {
												v645 = max(v644, ((min(max((((((v636 * v636) + (v637 * v637)) + (v638 * v638)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v646 = max(v642, v645);
											let v647 = min(max(((v646 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v648 = (v643 + (v647 * ((v639 - v633) * min(max(((v646 - v642) * 1e+20f), 0f), 1f))));
											let v649 = max(v648, (v647 * v648));
											var v650 = v616;
											var v651 = 0f;
											if v550 {
												let v652 = (min(max(((v642 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v649 - v643) * 1e+20f), 0f), 1f));
												var v653 = v616;
												if (v652 > 0f) {
													let v654 = max((1f - (v56 * sqrt(max((v625 + (v448 * v643)), 0f)))), 0f);
													let v655 = (1f - (v654 * 2f));
													let v656 = ((v655 * ((v655 * ((v655 * ((v655 * ((v655 * ((v655 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v653 = (v616 + (((v654 * (v654 * v654)) * ((v655 * v656) + 1.4623327f)) * v652));
												}
												v650 = v653;
												v651 = v652;
											}
											let v657 = max((1f - (v56 * sqrt(max((v625 + (v448 * v649)), 0f)))), 0f);
											let v658 = (1f - (v657 * 2f));
											let v659 = ((v658 * ((v658 * ((v658 * ((v658 * ((v658 * ((v658 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v626 = (v650 + (((v657 * (v657 * v657)) * ((v658 * v659) + 1.4623327f)) * (1f - v651)));
											v627 = false;
										}
										var v660 = v626;
										if v627 {
											let v661 = max((1f - (v56 * sqrt(max((v625 + 0f), 0f)))), 0f);
											let v662 = (1f - (v661 * 2f));
											let v663 = ((v662 * ((v662 * ((v662 * ((v662 * ((v662 * ((v662 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v660 = (v616 + ((v661 * (v661 * v661)) * ((v662 * v663) + 1.4623327f)));
										}
										let v664 = v38 + v559;
										let v665 = point_[v664];
										let v666 = (bitcast<f32>(v665.x) - v41);
										let v667 = (bitcast<f32>(v665.y) - v42);
										let v668 = (bitcast<f32>(v665.z) - v43);
										let v669 = (v443 + (((v666 * (v444 + v666)) + (v667 * (v445 + v667))) + (v668 * (v446 + v668))));
										var v670 = f32();
										var v671 = true;
										if v432 {
											let v672 = v434 + v559;
											let v673 = nearest_walls_[v672];
											let v674 = bitcast<f32>(v673.x);
											let v675 = bitcast<f32>(v673.y);
											let v676 = bitcast<f32>(v673.z);
											let v677 = bitcast<f32>(v673.w);
											let v678 = v435 + v559;
											let v679 = nearest_walls_[v678];
											let v680 = bitcast<f32>(v679.x);
											let v681 = bitcast<f32>(v679.y);
											let v682 = bitcast<f32>(v679.z);
											let v683 = bitcast<f32>(v679.w);
											let v684 = (v540 + (((v534 * v666) + (v536 * v667)) + (v538 * v668)));
											let v685 = (((v534 * v674) + (v536 * v675)) + (v538 * v676));
											var v686 = v685;
											if v549 {
												v686 = max(v685, ((min(max((((((v674 * v674) + (v675 * v675)) + (v676 * v676)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v687 = (v677 - v684);
											let v688 = (((v534 * v680) + (v536 * v681)) + (v538 * v682));
											var v689 = v688;
											if v549 {
												v689 = max(v688, ((min(max((((((v680 * v680) + (v681 * v681)) + (v682 * v682)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v690 = max(v686, v689);
											let v691 = min(max(((v690 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v692 = (v687 + (v691 * ((v683 - v677) * min(max(((v690 - v686) * 1e+20f), 0f), 1f))));
											let v693 = max(v692, (v691 * v692));
											var v694 = v660;
											var v695 = 0f;
											if v550 {
												let v696 = (min(max(((v686 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v693 - v687) * 1e+20f), 0f), 1f));
												var v697 = v660;
												if (v696 > 0f) {
													let v698 = max((1f - (v56 * sqrt(max((v669 + (v448 * v687)), 0f)))), 0f);
													let v699 = (1f - (v698 * 2f));
													let v700 = ((v699 * ((v699 * ((v699 * ((v699 * ((v699 * ((v699 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v697 = (v660 + (((v698 * (v698 * v698)) * ((v699 * v700) + 1.4623327f)) * v696));
												}
												v694 = v697;
												v695 = v696;
											}
											let v701 = max((1f - (v56 * sqrt(max((v669 + (v448 * v693)), 0f)))), 0f);
											let v702 = (1f - (v701 * 2f));
											let v703 = ((v702 * ((v702 * ((v702 * ((v702 * ((v702 * ((v702 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v670 = (v694 + (((v701 * (v701 * v701)) * ((v702 * v703) + 1.4623327f)) * (1f - v695)));
											v671 = false;
										}
										var v704 = v670;
										if v671 {
											let v705 = max((1f - (v56 * sqrt(max((v669 + 0f), 0f)))), 0f);
											let v706 = (1f - (v705 * 2f));
											let v707 = ((v706 * ((v706 * ((v706 * ((v706 * ((v706 * ((v706 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v704 = (v660 + ((v705 * (v705 * v705)) * ((v706 * v707) + 1.4623327f)));
										}
										let v708 = v38 + v558;
										let v709 = point_[v708];
										let v710 = (bitcast<f32>(v709.x) - v41);
										let v711 = (bitcast<f32>(v709.y) - v42);
										let v712 = (bitcast<f32>(v709.z) - v43);
										let v713 = (v443 + (((v710 * (v444 + v710)) + (v711 * (v445 + v711))) + (v712 * (v446 + v712))));
										var v714 = f32();
										var v715 = true;
										if v432 {
											let v716 = v434 + v558;
											let v717 = nearest_walls_[v716];
											let v718 = bitcast<f32>(v717.x);
											let v719 = bitcast<f32>(v717.y);
											let v720 = bitcast<f32>(v717.z);
											let v721 = bitcast<f32>(v717.w);
											let v722 = v435 + v558;
											let v723 = nearest_walls_[v722];
											let v724 = bitcast<f32>(v723.x);
											let v725 = bitcast<f32>(v723.y);
											let v726 = bitcast<f32>(v723.z);
											let v727 = bitcast<f32>(v723.w);
											let v728 = (v540 + (((v534 * v710) + (v536 * v711)) + (v538 * v712)));
											let v729 = (((v534 * v718) + (v536 * v719)) + (v538 * v720));
											var v730 = v729;
											if v549 {
												v730 = max(v729, ((min(max((((((v718 * v718) + (v719 * v719)) + (v720 * v720)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v731 = (v721 - v728);
											let v732 = (((v534 * v724) + (v536 * v725)) + (v538 * v726));
											var v733 = v732;
											if v549 {
												v733 = max(v732, ((min(max((((((v724 * v724) + (v725 * v725)) + (v726 * v726)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
											}
											let v734 = max(v730, v733);
											let v735 = min(max(((v734 + (-0.48f)) * 1e+20f), 0f), 1f);
											let v736 = (v731 + (v735 * ((v727 - v721) * min(max(((v734 - v730) * 1e+20f), 0f), 1f))));
											let v737 = max(v736, (v735 * v736));
											var v738 = v704;
											var v739 = 0f;
											if v550 {
												let v740 = (min(max(((v730 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v737 - v731) * 1e+20f), 0f), 1f));
												var v741 = v704;
												if (v740 > 0f) {
													let v742 = max((1f - (v56 * sqrt(max((v713 + (v448 * v731)), 0f)))), 0f);
													let v743 = (1f - (v742 * 2f));
													let v744 = ((v743 * ((v743 * ((v743 * ((v743 * ((v743 * ((v743 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
													v741 = (v704 + (((v742 * (v742 * v742)) * ((v743 * v744) + 1.4623327f)) * v740));
												}
												v738 = v741;
												v739 = v740;
											}
											let v745 = max((1f - (v56 * sqrt(max((v713 + (v448 * v737)), 0f)))), 0f);
											let v746 = (1f - (v745 * 2f));
											let v747 = ((v746 * ((v746 * ((v746 * ((v746 * ((v746 * ((v746 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v714 = (v738 + (((v745 * (v745 * v745)) * ((v746 * v747) + 1.4623327f)) * (1f - v739)));
											v715 = false;
										}
										var v748 = v714;
										if v715 {
											let v749 = max((1f - (v56 * sqrt(max((v713 + 0f), 0f)))), 0f);
											let v750 = (1f - (v749 * 2f));
											let v751 = ((v750 * ((v750 * ((v750 * ((v750 * ((v750 * ((v750 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
											v748 = (v704 + ((v749 * (v749 * v749)) * ((v750 * v751) + 1.4623327f)));
										}
										if v566 {
											v557 = v748;
											break;
										}
										else {
											v551 = v570;
											v552 = v569;
											v553 = v568;
											v554 = v567;
											v555 = v564;
											v556 = v748;
											continue;
										}
									}
									v543 = v557;
								}
								let v752 = max((1f - (sqrt(v443) / v55)), 0f);
								let v753 = (1f - (v752 * 2f));
								let v754 = ((v753 * ((v753 * ((v753 * ((v753 * ((v753 * ((v753 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								v531 = (v440 + (v442 * ((((v752 * (v752 * v752)) * ((v753 * v754) + 1.4623327f)) * (1f - f32(((0u - v542) & 3u)))) + v543)));
							}
							let v755 = (v439 + 1u);
							if ((v755 >> v258) != 0u) {
								v438 = v531;
								break;
							}
							else {
								v436 = v755;
								v437 = v531;
								continue;
							}
						}
						v429 = (v438 * 0.27670762f);
					}
					let v756 = (v128 + v429);
					var v757 = v756;
					if ((v46.w & 268435456u) != 0u) {
						var v758 = 0u;
						var v759 = 0u;
						var v760 = 0u;
						if v49 {
							let v761 = v47 * 2u + v35;
							let v762 = signature_[19u].z;
							let v763 = v762 + v35 * 2u;
							let v764 = nearby_[v761];
							v758 = v764.x;
							v759 = signature_[16u].x;
							v760 = v763;
						}
						let v765 = neighbor_count_[v58];
						let v766 = (v765 != 4294967295u);
						var v767 = v756;
						if ((v765 + 4294967295u) < 4294967294u) {
							let v768 = signature_[16u].x;
							let v769 = signature_[19u].z;
							let v770 = (v758 != 0u);
							var v771 = 0u;
							var v772 = v756;
							var v773 = f32();
							loop {
								let v774 = v771;
								let v775 = v772;
								let v776 = v62 + ((v774 >> 2u) * v768);
								let v777 = v776 * 4u + (v774 & 3u);
								let v778 = neighbors_[v777];
								let v779 = v38 + v778;
								let v780 = point_[v779];
								let v781 = (bitcast<f32>(v780.x) - v41);
								let v782 = (bitcast<f32>(v780.y) - v42);
								let v783 = (bitcast<f32>(v780.z) - v43);
								var v784 = 0u;
								var v785 = 0u;
								var v786 = 0u;
								if v49 {
									let v787 = v47 * 2u + v778;
									let v788 = v769 + v778 * 2u;
									let v789 = nearby_[v787];
									v784 = v789.x;
									v785 = v768;
									v786 = v788;
								}
								var v790 = 1f;
								if v770 {
									let v791 = (v784 != 0u);
									var v792 = 0u;
									var v793 = 1f;
									var v794 = f32();
									loop {
										let v795 = v792;
										let v796 = v793;
										let v797 = v760 + (v795 * v759) * 2u;
										let v798 = contacts_[v797];
										let v799 = bitcast<f32>(v798.x);
										let v800 = bitcast<f32>(v798.y);
										let v801 = bitcast<f32>(v798.z);
										let v802 = bitcast<f32>(v798.w);
										let v803 = contacts_[v797 + 1u];
										var v804 = v796;
										if v791 {
											var v805 = 0u;
											var v806 = v796;
											var v807 = f32();
											loop {
												let v808 = v805;
												let v809 = v806;
												let v810 = v786 + (v808 * v785) * 2u;
												let v811 = contacts_[v810];
												let v812 = bitcast<f32>(v811.x);
												let v813 = bitcast<f32>(v811.y);
												let v814 = bitcast<f32>(v811.z);
												let v815 = bitcast<f32>(v811.w);
												var v816 = v809;
												if ((!(((v802 + v815) + (((v781 * (v799 - v812)) + (v782 * (v800 - v813))) + (v783 * (v801 - v814)))) >= 0f)) & (!(min(v802, v815) <= 0f))) {
													let v817 = (((v799 * v812) + (v800 * v813)) + (v801 * v814));
													let v818 = contacts_[v810 + 1u];
													v816 = select(v809, v817, ((((v818.w ^ v803.w) & 4095u) == 0u) & (v817 < v809)));
												}
												let v819 = (v808 + 1u);
												if (v819 == v784) {
													v807 = v816;
													break;
												}
												else {
													v805 = v819;
													v806 = v816;
													continue;
												}
											}
											v804 = v807;
										}
										let v820 = (v795 + 1u);
										if (v820 == v758) {
											v794 = v804;
											break;
										}
										else {
											v792 = v820;
											v793 = v804;
											continue;
										}
									}
									v790 = v794;
								}
								var v821 = v775;
								if (!(v790 >= (-0.05f))) {
									let v822 = min(max((((-0.05f) - v790) * 1.6666667f), 0f), 1f);
									let v823 = max((1f - (sqrt((((v781 * v781) + (v782 * v782)) + (v783 * v783))) / v55)), 0f);
									let v824 = (1f - (v823 * 2f));
									let v825 = ((v824 * ((v824 * ((v824 * ((v824 * ((v824 * ((v824 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
									v821 = (v775 + ((((v823 * (v823 * v823)) * ((v824 * v825) + 1.4623327f)) * ((v822 * v822) * (-(3f - (v822 * 2f))))) * 0.27670762f));
								}
								let v826 = (v774 + 1u);
								if (!(v766 & (v765 > v826))) {
									v773 = v821;
									break;
								}
								else {
									v771 = v826;
									v772 = v821;
									continue;
								}
							}
							v767 = v773;
						}
						v757 = v767;
					}
					v214 = v387;
					v215 = v757;
				}
				let v827 = signature_[22u].x;
				let v828 = v827 * 2u + v35;
				let v829 = density_state_[v828];
				let v830 = bitcast<f32>(v829.x);
				let v831 = bitcast<f32>(v829.y);
				let v832 = select(select(select(0u, 2147483648u, (v215 < 0.93f)), 1073741824u, ((v46.w & 536870912u) == 0u)), 0u, v48);
				let v833 = (v832 | (v46.w & 1073741823u));
				if (v833 != v46.w) {
					motion_[v45].w = v833;
				}
				let v834 = bitcast<f32>(signature_[17u].z);
				let v835 = min((v831 * v834), 0.15f);
				let v836 = ((v832 & 1073741824u) == 0u);
				var v837 = 0f;
				if (!v836) {
					let v838 = bitcast<f32>(signature_[1u].w);
					let v839 = bitcast<f32>(signature_[2u].x);
					let v840 = bitcast<f32>(signature_[2u].y);
					let v841 = bitcast<f32>(signature_[16u].z);
					let v842 = min(max((min((v835 * (-1.5f)), 0.008f) - v835), 0f), min((min(((v54 * 4e+02f) * sqrt((((v838 * v838) + (v839 * v839)) + (v840 * v840)))), 101f) / (v841 * v841)), 0.07f));
					v837 = v842;
				}
				let v843 = (-v837);
				let v844 = max(v835, v843);
				var v845 = f32();
				var v846 = true;
				if (!(v830 == 0f)) {
					let v847 = max((v215 - v830), v843);
					let v848 = (v830 + (v847 - select((v834 * v847), v844, (v834 > 2f))));
					v845 = (v848 - ((v848 + (-1f)) * (bitcast<f32>(signature_[1u].x) * 3f)));
					v846 = false;
				}
				var v849 = v845;
				if v846 {
					v849 = max((v215 * (1f - (v215 * v844))), 1f);
				}
				let v850 = min(max(v849, max((v215 * 0.86956525f), 0.8f)), max(v215, 1f));
				let v851 = select(v850, max(v850, min((v215 - (v850 * ((max(v844, 0f) + 0.01f) * v850))), 1.3f)), v214);
				let v852 = (max((v215 - v851), v843) / (v851 * v851));
				let v853 = (v844 + ((v852 - v844) * select(0.033333335f, 0.06666667f, (v852 < min(v844, 0f)))));
				let v854 = select((v853 - min(max((v853 + 0.002f), 0f), (max((1f - v215), 0f) * 0.1f))), v853, v836);
				let v855 = neighbor_count_[v58];
				let v856 = signature_[22u].z;
				let v857 = v856 * 4u + v35;
				compression_[v857] = bitcast<u32>(max((v215 + (-1f)), 0f));
				density_state_[v828] = vec2u(bitcast<u32>(select(v851, 0f, (v855 == 4294967295u))), bitcast<u32>(v854));
				v53 = (v129 * max((v852 + ((v852 - v854) * 0.25f)), v843));
			}
			let v858 = signature_[23u].x;
			let v859 = v858 + v35;
			pressure_point_[v859] = vec4u(bitcast<u32>(v41), bitcast<u32>(v42), bitcast<u32>(v43), bitcast<u32>(v53));
		}
	}
}
