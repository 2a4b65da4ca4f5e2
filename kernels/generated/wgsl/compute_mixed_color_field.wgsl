@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> color_field_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			var v14 = 0f;
			var v15 = 0f;
			var v16 = 0f;
			var v17 = 0f;
			if (materials_[v13 + 4u].x == 0u) {
				let v18 = signature_[17u].z;
				let v19 = v18 + v6;
				let v20 = point_[v19];
				let v21 = bitcast<f32>(v20.x);
				let v22 = bitcast<f32>(v20.y);
				let v23 = bitcast<f32>(v20.z);
				let v24 = bitcast<f32>(signature_[0u].z);
				let v25 = (1f / (v24 * 4.4f));
				let v26 = signature_[15u].z;
				let v27 = v26 * 4u + v6;
				let v28 = neighbor_count_[v27];
				let v29 = select((v28 & 1073741823u), 0u, (v28 == 4294967295u));
				let v30 = signature_[15u].x;
				let v31 = v30 + v6;
				let v32 = neighbors_[v31 * 4u];
				let v33 = neighbors_[v31 * 4u + 1u];
				let v34 = neighbors_[v31 * 4u + 2u];
				let v35 = neighbors_[v31 * 4u + 3u];
				let v36 = signature_[16u].z;
				let v37 = (v36 > 2097152u);
				var v38 = 0u;
				if v37 {
					let v39 = v30 + u32(i32(((v36 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
					let v40 = v39 * 4u + v6;
					let v41 = neighbors_[v40];
					v38 = v41;
				}
				var v42 = 0u;
				var v43 = 0f;
				var v44 = 0f;
				var v45 = 0f;
				var v46 = 0f;
				if (v29 != 0u) {
					let v47 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v48 = bitcast<f32>(materials_[v13].z);
					let v49 = ((v29 + 4294967295u) / 6u);
					let v50 = (v49 + 1u);
					let v51 = v30 * 4u + v6;
					var v52 = v35;
					var v53 = v34;
					var v54 = v33;
					var v55 = v32;
					var v56 = 0u;
					var v57 = 1u;
					var v58 = v38;
					var v59 = 0f;
					var v60 = 0f;
					var v61 = 0f;
					var v62 = 0f;
					var v63 = f32();
					var v64 = f32();
					var v65 = f32();
					var v66 = f32();
					loop {
						let v67 = v52;
						let v68 = v53;
						let v69 = v54;
						let v70 = v55;
						let v71 = v56;
						let v72 = v57;
						let v73 = v58;
						let v74 = v59;
						let v75 = v60;
						let v76 = v61;
						let v77 = v62;
						let v78 = (v70 & 2097151u);
						let v79 = (rotate_in(v69, v70, 11u) & 2097151u);
						let v80 = (v69 >> 10u);
						let v81 = (v68 & 2097151u);
						let v82 = (rotate_in(v67, v68, 11u) & 2097151u);
						let v83 = (v67 >> 10u);
						var v84 = v78;
						var v85 = v79;
						var v86 = v80;
						var v87 = v81;
						var v88 = v82;
						var v89 = v83;
						if (v73 != 0u) {
							v84 = (((v73 << 21u) & 31457280u) | v78);
							v85 = (((v73 << 17u) & 31457280u) | v79);
							v86 = (((v73 << 13u) & 31457280u) | v80);
							v87 = (((v73 << 9u) & 31457280u) | v81);
							v88 = (((v73 << 5u) & 31457280u) | v82);
							v89 = (((v73 << 1u) & 31457280u) | v83);
						}
						let v90 = (v71 + 6u);
						var v91 = v67;
						var v92 = v68;
						var v93 = v69;
						var v94 = v70;
						var v95 = v73;
						if (v90 < v29) {
							let v96 = v31 + (v72 * v36);
							let v97 = neighbors_[v96 * 4u];
							let v98 = neighbors_[v96 * 4u + 1u];
							let v99 = neighbors_[v96 * 4u + 2u];
							let v100 = neighbors_[v96 * 4u + 3u];
							var v101 = 0u;
							if v37 {
								let v102 = v51 + ((v72 + v47) * v36);
								let v103 = neighbors_[v102];
								v101 = v103;
							}
							v91 = v100;
							v92 = v99;
							v93 = v98;
							v94 = v97;
							v95 = v101;
						}
						let v104 = v9 + v84;
						let v105 = motion_[v104];
						let v106 = v12 + ((v105.w >> 24u) & 15u) * 6u;
						let v107 = bitcast<f32>(materials_[v106].z);
						let v108 = (v107 - v48);
						let v109 = (bitcast<f32>(materials_[v106].x) * (1f - ((min((v107 + 1f), 1f) * min((v108 * v108), 1f)) * 0.5f)));
						let v110 = v18 + v84;
						let v111 = point_[v110];
						let v112 = (v25 * (bitcast<f32>(v111.x) - v21));
						let v113 = (v25 * (bitcast<f32>(v111.y) - v22));
						let v114 = (v25 * (bitcast<f32>(v111.z) - v23));
						let v115 = max((1f - (((v112 * v112) + (v113 * v113)) + (v114 * v114))), 0f);
						let v116 = (v115 * v115);
						let v117 = (v109 * v116);
						let v118 = v9 + v85;
						let v119 = motion_[v118];
						let v120 = v12 + ((v119.w >> 24u) & 15u) * 6u;
						let v121 = bitcast<f32>(materials_[v120].z);
						let v122 = (v121 - v48);
						let v123 = (bitcast<f32>(materials_[v120].x) * (1f - ((min((v121 + 1f), 1f) * min((v122 * v122), 1f)) * 0.5f)));
						let v124 = v18 + v85;
						let v125 = point_[v124];
						let v126 = (v25 * (bitcast<f32>(v125.x) - v21));
						let v127 = (v25 * (bitcast<f32>(v125.y) - v22));
						let v128 = (v25 * (bitcast<f32>(v125.z) - v23));
						let v129 = max((1f - (((v126 * v126) + (v127 * v127)) + (v128 * v128))), 0f);
						let v130 = (v129 * v129);
						let v131 = (v123 * v130);
						let v132 = v9 + v86;
						let v133 = motion_[v132];
						let v134 = v12 + ((v133.w >> 24u) & 15u) * 6u;
						let v135 = bitcast<f32>(materials_[v134].z);
						let v136 = (v135 - v48);
						let v137 = (bitcast<f32>(materials_[v134].x) * (1f - ((min((v135 + 1f), 1f) * min((v136 * v136), 1f)) * 0.5f)));
						let v138 = v18 + v86;
						let v139 = point_[v138];
						let v140 = (v25 * (bitcast<f32>(v139.x) - v21));
						let v141 = (v25 * (bitcast<f32>(v139.y) - v22));
						let v142 = (v25 * (bitcast<f32>(v139.z) - v23));
						let v143 = max((1f - (((v140 * v140) + (v141 * v141)) + (v142 * v142))), 0f);
						let v144 = (v143 * v143);
						let v145 = (v137 * v144);
						let v146 = v9 + v87;
						let v147 = motion_[v146];
						let v148 = v12 + ((v147.w >> 24u) & 15u) * 6u;
						let v149 = bitcast<f32>(materials_[v148].z);
						let v150 = (v149 - v48);
						let v151 = (bitcast<f32>(materials_[v148].x) * (1f - ((min((v149 + 1f), 1f) * min((v150 * v150), 1f)) * 0.5f)));
						let v152 = v18 + v87;
						let v153 = point_[v152];
						let v154 = (v25 * (bitcast<f32>(v153.x) - v21));
						let v155 = (v25 * (bitcast<f32>(v153.y) - v22));
						let v156 = (v25 * (bitcast<f32>(v153.z) - v23));
						let v157 = max((1f - (((v154 * v154) + (v155 * v155)) + (v156 * v156))), 0f);
						let v158 = (v157 * v157);
						let v159 = (v151 * v158);
						let v160 = v9 + v88;
						let v161 = motion_[v160];
						let v162 = v12 + ((v161.w >> 24u) & 15u) * 6u;
						let v163 = bitcast<f32>(materials_[v162].z);
						let v164 = (v163 - v48);
						let v165 = (bitcast<f32>(materials_[v162].x) * (1f - ((min((v163 + 1f), 1f) * min((v164 * v164), 1f)) * 0.5f)));
						let v166 = v18 + v88;
						let v167 = point_[v166];
						let v168 = (v25 * (bitcast<f32>(v167.x) - v21));
						let v169 = (v25 * (bitcast<f32>(v167.y) - v22));
						let v170 = (v25 * (bitcast<f32>(v167.z) - v23));
						let v171 = max((1f - (((v168 * v168) + (v169 * v169)) + (v170 * v170))), 0f);
						let v172 = (v171 * v171);
						let v173 = (v165 * v172);
						let v174 = v9 + v89;
						let v175 = motion_[v174];
						let v176 = v12 + ((v175.w >> 24u) & 15u) * 6u;
						let v177 = bitcast<f32>(materials_[v176].z);
						let v178 = (v177 - v48);
						let v179 = (bitcast<f32>(materials_[v176].x) * (1f - ((min((v177 + 1f), 1f) * min((v178 * v178), 1f)) * 0.5f)));
						let v180 = v18 + v89;
						let v181 = point_[v180];
						let v182 = (v25 * (bitcast<f32>(v181.x) - v21));
						let v183 = (v25 * (bitcast<f32>(v181.y) - v22));
						let v184 = (v25 * (bitcast<f32>(v181.z) - v23));
						let v185 = max((1f - (((v182 * v182) + (v183 * v183)) + (v184 * v184))), 0f);
						let v186 = (v185 * v185);
						let v187 = ((((((v74 + (v109 * (v115 * v116))) + (v123 * (v129 * v130))) + (v137 * (v143 * v144))) + (v151 * (v157 * v158))) + (v165 * (v171 * v172))) + (v179 * (v185 * v186)));
						let v188 = (v179 * v186);
						let v189 = ((((((v75 + (v112 * v117)) + (v126 * v131)) + (v140 * v145)) + (v154 * v159)) + (v168 * v173)) + (v182 * v188));
						let v190 = ((((((v76 + (v113 * v117)) + (v127 * v131)) + (v141 * v145)) + (v155 * v159)) + (v169 * v173)) + (v183 * v188));
						let v191 = ((((((v77 + (v114 * v117)) + (v128 * v131)) + (v142 * v145)) + (v156 * v159)) + (v170 * v173)) + (v184 * v188));
						if (v72 == v50) {
							v63 = v187;
							v64 = v189;
							v65 = v190;
							v66 = v191;
							break;
						}
						else {
							v52 = v91;
							v53 = v92;
							v54 = v93;
							v55 = v94;
							v56 = v90;
							v57 = (v72 + 1u);
							v58 = v95;
							v59 = v187;
							v60 = v189;
							v61 = v190;
							v62 = v191;
							continue;
						}
					}
					v42 = ((v49 * 6u) + 6u);
					v43 = v63;
					v44 = v64;
					v45 = v65;
					v46 = v66;
				}
				let v192 = (v43 + (1f - f32((v42 - v29))));
				let v193 = (v24 * 3.2f);
				var v194 = 0u;
				if (signature_[8u].z != 0u) {
					let v195 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v196 = bitcast<f32>(signature_[6u].z);
					let v197 = bitcast<f32>(signature_[6u].w);
					let v198 = bitcast<f32>(signature_[7u].x);
					let v199 = (((v196 * v196) + (v197 * v197)) + (v198 * v198));
					var v200 = f32();
					var v201 = f32();
					var v202 = f32();
					var v203 = f32();
					var v204 = f32();
					var v205 = f32();
					var v206 = f32();
					var v207 = f32();
					var v208 = f32();
					var v209 = true;
					if (!((abs(v195) * v199) < 1e-20f)) {
						let v210 = sqrt(v199);
						let v211 = (v210 * (-v195));
						let v212 = (1f / v210);
						let v213 = (v196 * v212);
						let v214 = (v197 * v212);
						let v215 = (v198 * v212);
						let v216 = (abs(v211) < 0.03f);
						var v217 = f32();
						var v218 = true;
						if (!v216) {
							v217 = sin(v211);
							v218 = false;
						}
						var v219 = v217;
						if v218 {
							v219 = (v211 * (1f - ((v211 * v211) / 6f)));
						}
						let v220 = select((1f - cos(v211)), (v211 * (v219 * 0.5f)), v216);
						let v221 = bitcast<f32>(signature_[2u].w);
						let v222 = bitcast<f32>(signature_[3u].x);
						let v223 = bitcast<f32>(signature_[3u].y);
						let v224 = ((v214 * v223) - (v215 * v222));
						let v225 = ((v215 * v221) - (v213 * v223));
						let v226 = ((v213 * v222) - (v214 * v221));
						let v227 = bitcast<f32>(signature_[3u].z);
						let v228 = bitcast<f32>(signature_[3u].w);
						let v229 = bitcast<f32>(signature_[4u].x);
						let v230 = ((v214 * v229) - (v215 * v228));
						let v231 = ((v215 * v227) - (v213 * v229));
						let v232 = ((v213 * v228) - (v214 * v227));
						let v233 = bitcast<f32>(signature_[4u].y);
						let v234 = bitcast<f32>(signature_[4u].z);
						let v235 = bitcast<f32>(signature_[4u].w);
						let v236 = ((v214 * v235) - (v215 * v234));
						let v237 = ((v215 * v233) - (v213 * v235));
						let v238 = ((v213 * v234) - (v214 * v233));
						v200 = ((v235 + (v219 * v238)) + (v220 * ((v213 * v237) - (v214 * v236))));
						v201 = ((v234 + (v219 * v237)) + (v220 * ((v215 * v236) - (v213 * v238))));
						v202 = ((v233 + (v219 * v236)) + (v220 * ((v214 * v238) - (v215 * v237))));
						v203 = ((v229 + (v219 * v232)) + (v220 * ((v213 * v231) - (v214 * v230))));
						v204 = ((v228 + (v219 * v231)) + (v220 * ((v215 * v230) - (v213 * v232))));
						v205 = ((v227 + (v219 * v230)) + (v220 * ((v214 * v232) - (v215 * v231))));
						v206 = ((v221 + (v219 * v224)) + (v220 * ((v214 * v226) - (v215 * v225))));
						v207 = ((v222 + (v219 * v225)) + (v220 * ((v215 * v224) - (v213 * v226))));
						v208 = ((v223 + (v219 * v226)) + (v220 * ((v213 * v225) - (v214 * v224))));
						v209 = false;
					}
					var v239 = v208;
					var v240 = v207;
					var v241 = v206;
					var v242 = v205;
					var v243 = v204;
					var v244 = v203;
					var v245 = v202;
					var v246 = v201;
					var v247 = v200;
					if v209 {
						v239 = bitcast<f32>(signature_[3u].y);
						v240 = bitcast<f32>(signature_[3u].x);
						v241 = bitcast<f32>(signature_[2u].w);
						v242 = bitcast<f32>(signature_[3u].z);
						v243 = bitcast<f32>(signature_[3u].w);
						v244 = bitcast<f32>(signature_[4u].x);
						v245 = bitcast<f32>(signature_[4u].y);
						v246 = bitcast<f32>(signature_[4u].z);
						v247 = bitcast<f32>(signature_[4u].w);
					}
					let v248 = (v21 - (bitcast<f32>(signature_[5u].x) - (v195 * bitcast<f32>(signature_[5u].w))));
					let v249 = (v22 - (bitcast<f32>(signature_[5u].y) - (v195 * bitcast<f32>(signature_[6u].x))));
					let v250 = (v23 - (bitcast<f32>(signature_[5u].z) - (v195 * bitcast<f32>(signature_[6u].y))));
					let v251 = (((v241 * v248) + (v240 * v249)) + (v239 * v250));
					let v252 = (((v242 * v248) + (v243 * v249)) + (v244 * v250));
					let v253 = (((v245 * v248) + (v246 * v249)) + (v247 * v250));
					let v254 = (bitcast<f32>(signature_[7u].y) - v193);
					let v255 = (bitcast<f32>(signature_[7u].z) - v193);
					let v256 = (bitcast<f32>(signature_[7u].w) - v193);
					var v257 = 0u;
					if (max(max((abs(v251) - v254), (abs(v252) - v255)), (abs(v253) - v256)) > 0f) {
						let v258 = ((((select(0u, 2u, (v252 > v255)) | u32((v252 < (-v255)))) << 2u) | (select(0u, 2u, (v251 > v254)) | u32((v251 < (-v254))))) | ((select(0u, 2u, (v253 > v256)) | u32((v253 < (-v256)))) << 4u));
						v257 = v258;
					}
					v194 = v257;
				}
				let v259 = signature_[18u].z;
				var v260 = 0u;
				var v261 = 0u;
				var v262 = 0u;
				if (signature_[18u].w != 0u) {
					let v263 = signature_[19u].x;
					let v264 = v263 + v6 * 2u;
					let v265 = v259 * 2u + v6;
					let v266 = nearby_[v265];
					v260 = (vec2u(v266.x, v266.y).x & 15u);
					v261 = v36;
					v262 = v264;
				}
				var v267 = v192;
				var v268 = v46;
				var v269 = v45;
				var v270 = v44;
				if ((v260 | v194) != 0u) {
					var v271 = 0u;
					if (v194 != 0u) {
						let v272 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v273 = bitcast<f32>(signature_[6u].z);
						let v274 = bitcast<f32>(signature_[6u].w);
						let v275 = bitcast<f32>(signature_[7u].x);
						let v276 = (((v273 * v273) + (v274 * v274)) + (v275 * v275));
						var v277 = f32();
						var v278 = f32();
						var v279 = f32();
						var v280 = f32();
						var v281 = f32();
						var v282 = f32();
						var v283 = f32();
						var v284 = f32();
						var v285 = f32();
						var v286 = true;
						if (!((abs(v272) * v276) < 1e-20f)) {
							let v287 = sqrt(v276);
							let v288 = (v287 * (-v272));
							let v289 = (1f / v287);
							let v290 = (v273 * v289);
							let v291 = (v274 * v289);
							let v292 = (v275 * v289);
							let v293 = (abs(v288) < 0.03f);
							var v294 = f32();
							var v295 = true;
							if (!v293) {
								v294 = sin(v288);
								v295 = false;
							}
							var v296 = v294;
							if v295 {
								v296 = (v288 * (1f - ((v288 * v288) / 6f)));
							}
							let v297 = select((1f - cos(v288)), (v288 * (v296 * 0.5f)), v293);
							let v298 = bitcast<f32>(signature_[2u].w);
							let v299 = bitcast<f32>(signature_[3u].x);
							let v300 = bitcast<f32>(signature_[3u].y);
							let v301 = ((v291 * v300) - (v292 * v299));
							let v302 = ((v292 * v298) - (v290 * v300));
							let v303 = ((v290 * v299) - (v291 * v298));
							let v304 = bitcast<f32>(signature_[3u].z);
							let v305 = bitcast<f32>(signature_[3u].w);
							let v306 = bitcast<f32>(signature_[4u].x);
							let v307 = ((v291 * v306) - (v292 * v305));
							let v308 = ((v292 * v304) - (v290 * v306));
							let v309 = ((v290 * v305) - (v291 * v304));
							let v310 = bitcast<f32>(signature_[4u].y);
							let v311 = bitcast<f32>(signature_[4u].z);
							let v312 = bitcast<f32>(signature_[4u].w);
							let v313 = ((v291 * v312) - (v292 * v311));
							let v314 = ((v292 * v310) - (v290 * v312));
							let v315 = ((v290 * v311) - (v291 * v310));
							v277 = ((v312 + (v296 * v315)) + (v297 * ((v290 * v314) - (v291 * v313))));
							v278 = ((v311 + (v296 * v314)) + (v297 * ((v292 * v313) - (v290 * v315))));
							v279 = ((v310 + (v296 * v313)) + (v297 * ((v291 * v315) - (v292 * v314))));
							v280 = ((v306 + (v296 * v309)) + (v297 * ((v290 * v308) - (v291 * v307))));
							v281 = ((v305 + (v296 * v308)) + (v297 * ((v292 * v307) - (v290 * v309))));
							v282 = ((v304 + (v296 * v307)) + (v297 * ((v291 * v309) - (v292 * v308))));
							v283 = ((v298 + (v296 * v301)) + (v297 * ((v291 * v303) - (v292 * v302))));
							v284 = ((v299 + (v296 * v302)) + (v297 * ((v292 * v301) - (v290 * v303))));
							v285 = ((v300 + (v296 * v303)) + (v297 * ((v290 * v302) - (v291 * v301))));
							v286 = false;
						}
						var v316 = v285;
						var v317 = v284;
						var v318 = v283;
						var v319 = v282;
						var v320 = v281;
						var v321 = v280;
						var v322 = v279;
						var v323 = v278;
						var v324 = v277;
						if v286 {
							v316 = bitcast<f32>(signature_[3u].y);
							v317 = bitcast<f32>(signature_[3u].x);
							v318 = bitcast<f32>(signature_[2u].w);
							v319 = bitcast<f32>(signature_[3u].z);
							v320 = bitcast<f32>(signature_[3u].w);
							v321 = bitcast<f32>(signature_[4u].x);
							v322 = bitcast<f32>(signature_[4u].y);
							v323 = bitcast<f32>(signature_[4u].z);
							v324 = bitcast<f32>(signature_[4u].w);
						}
						let v325 = (v21 - (bitcast<f32>(signature_[5u].x) - (v272 * bitcast<f32>(signature_[5u].w))));
						let v326 = (v22 - (bitcast<f32>(signature_[5u].y) - (v272 * bitcast<f32>(signature_[6u].x))));
						let v327 = (v23 - (bitcast<f32>(signature_[5u].z) - (v272 * bitcast<f32>(signature_[6u].y))));
						let v328 = (((v318 * v325) + (v317 * v326)) + (v316 * v327));
						let v329 = (((v319 * v325) + (v320 * v326)) + (v321 * v327));
						let v330 = (((v322 * v325) + (v323 * v326)) + (v324 * v327));
						let v331 = bitcast<f32>(signature_[7u].y);
						let v332 = bitcast<f32>(signature_[7u].z);
						let v333 = bitcast<f32>(signature_[7u].w);
						var v334 = v194;
						var v335 = 0u;
						var v336 = u32();
						loop {
							let v337 = v334;
							let v338 = v335;
							let v339 = countTrailingZeros(v337);
							let v340 = select(0f, 1f, (v339 < 2u));
							let v341 = select(0f, 1f, ((v339 & 30u) == 2u));
							let v342 = select(0f, 1f, (v339 > 3u));
							let v343 = ((v339 & 1u) == 0u);
							let v344 = select((-v342), v342, v343);
							let v345 = select((-v341), v341, v343);
							let v346 = select((-v340), v340, v343);
							let v347 = (((v333 * v342) + ((v331 * v340) + (v332 * v341))) + ((v330 * v344) + ((v328 * v346) + (v329 * v345))));
							let v348 = ((v322 * v344) + ((v318 * v346) + (v319 * v345)));
							let v349 = ((v323 * v344) + ((v317 * v346) + (v320 * v345)));
							let v350 = ((v324 * v344) + ((v316 * v346) + (v321 * v345)));
							var v351 = 0u;
							if (v338 != 0u) {
								var v352 = v338;
								var v353 = u32();
								loop {
									let v354 = v352;
									let v355 = (v354 + 4294967295u);
									let v356 = v355 * 2u;
									let v357 = stack[v356 * 4u + 4u];
									var v358 = v354;
									var v359 = true;
									if (bitcast<f32>(v357) > v347) {
										if (v354 < 5u) {
											let v360 = v354 * 2u;
											let v361 = stack[v356 * 4u + 1u];
											let v362 = stack[v356 * 4u + 2u];
											let v363 = stack[v356 * 4u + 3u];
											let v364 = stack[v356 * 4u + 4u];
											let v365 = stack[v356 * 4u + 5u];
											let v366 = stack[v356 * 4u + 6u];
											let v367 = stack[v356 * 4u + 7u];
											let v368 = stack[v356 * 4u + 8u];
											stack[v360 * 4u + 1u] = v361;
											stack[v360 * 4u + 2u] = v362;
											stack[v360 * 4u + 3u] = v363;
											stack[v360 * 4u + 4u] = v364;
											stack[v360 * 4u + 5u] = v365;
											stack[v360 * 4u + 6u] = v366;
											stack[v360 * 4u + 7u] = v367;
											stack[v360 * 4u + 8u] = v368;
										}
										v358 = 0u;
										v359 = (v355 == 0u);
									}
									if v359 {
										v353 = v358;
										break;
									}
									else {
										v352 = v355;
										continue;
									}
								}
								v351 = v353;
							}
							if (v351 < 5u) {
								let v369 = v351 * 2u;
								stack[v369 * 4u + 1u] = bitcast<u32>(v348);
								stack[v369 * 4u + 2u] = bitcast<u32>(v349);
								stack[v369 * 4u + 3u] = bitcast<u32>(v350);
								stack[v369 * 4u + 4u] = bitcast<u32>(v347);
								stack[v369 * 4u + 5u] = 1065353216u;
								stack[v369 * 4u + 6u] = 4294967295u;
								stack[v369 * 4u + 7u] = 0u;
								stack[v369 * 4u + 8u] = 2137108966u;
							}
							let v370 = (min(v338, 4u) + 1u);
							let v371 = ((v337 + 4294967295u) & v337);
							if (v371 == 0u) {
								v336 = v370;
								break;
							}
							else {
								v334 = v371;
								v335 = v370;
								continue;
							}
						}
						v271 = v336;
					}
					var v372 = v271;
					if (v260 != 0u) {
						let v373 = (v260 != 1u);
						let v374 = signature_[13u].x;
						var v375 = 0u;
						var v376 = v271;
						var v377 = u32();
						loop {
							let v378 = v375;
							let v379 = v376;
							let v380 = v262 + (v378 * v261) * 2u;
							let v381 = contacts_[v380];
							let v382 = bitcast<f32>(v381.x);
							let v383 = bitcast<f32>(v381.y);
							let v384 = bitcast<f32>(v381.z);
							let v385 = bitcast<f32>(v381.w);
							let v386 = contacts_[v380 + 1u];
							let v387 = bitcast<f32>(v386.x);
							let v388 = bitcast<f32>(v386.y);
							let v389 = bitcast<f32>(v386.z);
							let v390 = (v386.w & 4095u);
							var v391 = 0f;
							if v373 {
								let v392 = v374 + v390 * 27u;
								let v393 = colliders_[v392 + 26u];
								v391 = ((bitcast<f32>(v393.y) + bitcast<f32>(v393.z)) + bitcast<f32>(v393.w));
							}
							let v394 = (v386.w >> 12u);
							let v395 = (((v387 * v387) + (v388 * v388)) + (v389 * v389));
							let v396 = (v395 > 0f);
							let v397 = (((v382 * v387) + (v383 * v388)) + (v384 * v389));
							let v398 = ((v397 < 0f) & ((v397 * v397) > (v395 * 0.85f)));
							let v399 = select(3e+38f, v391, (v391 > 0f));
							var v400 = 0u;
							if (v379 != 0u) {
								var v401 = v379;
								var v402 = u32();
								loop {
									let v403 = v401;
									let v404 = (v403 + 4294967295u);
									let v405 = v404 * 2u;
									let v406 = stack[v405 * 4u + 4u];
									var v407 = v403;
									var v408 = true;
									if (bitcast<f32>(v406) > v385) {
										if (v403 < 5u) {
											let v409 = v403 * 2u;
											let v410 = stack[v405 * 4u + 1u];
											let v411 = stack[v405 * 4u + 2u];
											let v412 = stack[v405 * 4u + 3u];
											let v413 = stack[v405 * 4u + 4u];
											let v414 = stack[v405 * 4u + 5u];
											let v415 = stack[v405 * 4u + 6u];
											let v416 = stack[v405 * 4u + 7u];
											let v417 = stack[v405 * 4u + 8u];
											stack[v409 * 4u + 1u] = v410;
											stack[v409 * 4u + 2u] = v411;
											stack[v409 * 4u + 3u] = v412;
											stack[v409 * 4u + 4u] = v413;
											stack[v409 * 4u + 5u] = v414;
											stack[v409 * 4u + 6u] = v415;
											stack[v409 * 4u + 7u] = v416;
											stack[v409 * 4u + 8u] = v417;
										}
										v407 = 0u;
										v408 = (v404 == 0u);
									}
									if v408 {
										v402 = v407;
										break;
									}
									else {
										v401 = v404;
										continue;
									}
								}
								v400 = v402;
							}
							if (v400 < 5u) {
								let v418 = v400 * 2u;
								stack[v418 * 4u + 1u] = bitcast<u32>(v382);
								stack[v418 * 4u + 2u] = bitcast<u32>(v383);
								stack[v418 * 4u + 3u] = bitcast<u32>(v384);
								stack[v418 * 4u + 4u] = bitcast<u32>(v385);
								stack[v418 * 4u + 5u] = 1065353216u;
								stack[v418 * 4u + 6u] = v390;
								stack[v418 * 4u + 7u] = ((select(0u, 1048576u, v396) | v394) | select(0u, 2097152u, v398));
								stack[v418 * 4u + 8u] = bitcast<u32>(v399);
							}
							let v419 = (min(v379, 4u) + 1u);
							let v420 = (v378 + 1u);
							if (v420 == v260) {
								v377 = v419;
								break;
							}
							else {
								v375 = v420;
								v376 = v419;
								continue;
							}
						}
						v372 = v377;
					}
					let v421 = (v372 > 1u);
					if ((v260 != 0u) & v421) {
						var v422 = 0u;
						loop {
							let v423 = v422;
							let v424 = v423 * 2u;
							let v425 = stack[v424 * 4u + 4u];
							stack[v423 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v425));
							let v426 = stack[v424 * 4u + 1u];
							let v427 = stack[v424 * 4u + 2u];
							let v428 = stack[v424 * 4u + 3u];
							stack[v423 * 4u + 42u] = v426;
							stack[v423 * 4u + 43u] = v427;
							stack[v423 * 4u + 44u] = v428;
							let v429 = (v423 + 1u);
							if (v429 == v372) {
								break;
							}
							else {
								v422 = v429;
								continue;
							}
						}
						let v430 = stack[41u];
						let v431 = bitcast<f32>(v430);
						var v432 = 0u;
						loop {
							let v433 = v432;
							let v434 = stack[v433 * 4u + 41u];
							let v435 = stack[v433 * 4u + 42u];
							let v436 = bitcast<f32>(v435);
							let v437 = stack[v433 * 4u + 43u];
							let v438 = bitcast<f32>(v437);
							let v439 = stack[v433 * 4u + 44u];
							let v440 = bitcast<f32>(v439);
							var v441 = v440;
							var v442 = v438;
							var v443 = v436;
							var v444 = bitcast<f32>(v434);
							var v445 = 0u;
							var v446 = f32();
							var v447 = f32();
							var v448 = f32();
							var v449 = f32();
							loop {
								let v450 = v441;
								let v451 = v442;
								let v452 = v443;
								let v453 = v444;
								let v454 = v445;
								let v455 = stack[v454 * 4u + 42u];
								let v456 = bitcast<f32>(v455);
								let v457 = stack[v454 * 4u + 43u];
								let v458 = bitcast<f32>(v457);
								let v459 = stack[v454 * 4u + 44u];
								let v460 = bitcast<f32>(v459);
								let v461 = min(max((((((v436 * v456) + (v438 * v458)) + (v440 * v460)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v462 = v453;
								var v463 = v452;
								var v464 = v451;
								var v465 = v450;
								if (!((v454 == v433) | (v461 == 0f))) {
									let v466 = stack[v454 * 4u + 41u];
									let v467 = bitcast<f32>(v466);
									let v468 = (max((v431 * (1f - (((v452 * v456) + (v451 * v458)) + (v450 * v460)))), 0f) + 1e-09f);
									let v469 = min(max(((((v453 - v467) * 0.5f) / v468) + 0.5f), 0f), 1f);
									let v470 = (v461 * v469);
									let v471 = (v452 + ((v456 - v452) * v470));
									let v472 = (v451 + ((v458 - v451) * v470));
									let v473 = (v450 + ((v460 - v450) * v470));
									let v474 = inverseSqrt((((v473 * v473) + ((v471 * v471) + (v472 * v472))) + 1e-30f));
									v462 = (v453 + (v470 * ((v467 - v453) - (v468 * (1f - v469)))));
									v463 = (v474 * v471);
									v464 = (v474 * v472);
									v465 = (v474 * v473);
								}
								let v475 = (v454 + 1u);
								if (v475 == v372) {
									v446 = v462;
									v447 = v463;
									v448 = v464;
									v449 = v465;
									break;
								}
								else {
									v441 = v465;
									v442 = v464;
									v443 = v463;
									v444 = v462;
									v445 = v475;
									continue;
								}
							}
							let v476 = v433 * 2u;
							stack[v476 * 4u + 4u] = bitcast<u32>(v446);
							stack[v476 * 4u + 1u] = bitcast<u32>(v447);
							stack[v476 * 4u + 2u] = bitcast<u32>(v448);
							stack[v476 * 4u + 3u] = bitcast<u32>(v449);
							let v477 = (v433 + 1u);
							if (v477 == v372) {
								break;
							}
							else {
								v432 = v477;
								continue;
							}
						}
					}
					if v421 {
						var v478 = 1u;
						loop {
							let v479 = v478;
							let v480 = v479 * 2u;
							let v481 = stack[v480 * 4u + 5u];
							let v482 = stack[v480 * 4u + 1u];
							let v483 = bitcast<f32>(v482);
							let v484 = stack[v480 * 4u + 2u];
							let v485 = bitcast<f32>(v484);
							let v486 = stack[v480 * 4u + 3u];
							let v487 = bitcast<f32>(v486);
							var v488 = bitcast<f32>(v481);
							var v489 = 0u;
							var v490 = f32();
							loop {
								let v491 = v488;
								let v492 = v489;
								let v493 = v492 * 2u;
								let v494 = stack[v493 * 4u + 1u];
								let v495 = stack[v493 * 4u + 2u];
								let v496 = stack[v493 * 4u + 3u];
								let v497 = (v491 * (1f - min(max((((((v483 * bitcast<f32>(v494)) + (v485 * bitcast<f32>(v495))) + (v487 * bitcast<f32>(v496))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v498 = (v492 + 1u);
								if (v498 == v479) {
									v490 = v497;
									break;
								}
								else {
									v488 = v497;
									v489 = v498;
									continue;
								}
							}
							stack[v480 * 4u + 5u] = bitcast<u32>(v490);
							let v499 = (v479 + 1u);
							if (v499 == v372) {
								break;
							}
							else {
								v478 = v499;
								continue;
							}
						}
					}
					var v500 = v192;
					var v501 = v46;
					var v502 = v45;
					var v503 = v44;
					if (v372 != 0u) {
						let v504 = (signature_[2u].z == 0u);
						let v505 = select(0.9087009f, 1.5325383f, v504);
						let v506 = select(0.6265096f, 1.20229f, v504);
						var v507 = 0u;
						var v508 = v192;
						var v509 = v46;
						var v510 = v45;
						var v511 = v44;
						var v512 = f32();
						var v513 = f32();
						var v514 = f32();
						var v515 = f32();
						loop {
							let v516 = v507;
							let v517 = v508;
							let v518 = v509;
							let v519 = v510;
							let v520 = v511;
							let v521 = v516 * 2u;
							let v522 = stack[v521 * 4u + 1u];
							let v523 = stack[v521 * 4u + 2u];
							let v524 = stack[v521 * 4u + 3u];
							let v525 = stack[v521 * 4u + 4u];
							let v526 = stack[v521 * 4u + 5u];
							let v527 = bitcast<f32>(v526);
							let v528 = min(max(((1.25f - ((bitcast<f32>(v525) * 0.5f) / v24)) * 1.3333334f), 0f), 1f);
							let v529 = (v517 + (v528 * ((v505 * v527) * v528)));
							let v530 = (v528 * ((v506 * v527) * v528));
							let v531 = (v520 - (bitcast<f32>(v522) * v530));
							let v532 = (v519 - (bitcast<f32>(v523) * v530));
							let v533 = (v518 - (bitcast<f32>(v524) * v530));
							let v534 = (v516 + 1u);
							if (v534 == v372) {
								v512 = v529;
								v513 = v531;
								v514 = v532;
								v515 = v533;
								break;
							}
							else {
								v507 = v534;
								v508 = v529;
								v509 = v533;
								v510 = v532;
								v511 = v531;
								continue;
							}
						}
						v500 = v512;
						v501 = v515;
						v502 = v514;
						v503 = v513;
					}
					v267 = v500;
					v268 = v501;
					v269 = v502;
					v270 = v503;
				}
				let v535 = (signature_[2u].z == 0u);
				let v536 = select(1.5961447f, 0.83174604f, v535);
				let v537 = (v270 * v536);
				let v538 = (v269 * v536);
				let v539 = (v268 * v536);
				let v540 = ((v539 * v539) + ((v537 * v537) + (v538 * v538)));
				var v541 = v537;
				var v542 = v538;
				var v543 = v539;
				if (v540 > 2.25f) {
					let v544 = (inverseSqrt(v540) * 1.5f);
					v541 = (v537 * v544);
					v542 = (v538 * v544);
					v543 = (v539 * v544);
				}
				let v545 = bitcast<f32>(materials_[v13 + 1u].z);
				v14 = (max((1.12f - (v267 * select(0.2613233f, 0.1451009f, v535))), 0f) * v545);
				v15 = (v543 * v545);
				v16 = (v542 * v545);
				v17 = (v541 * v545);
			}
			let v546 = signature_[19u].z;
			let v547 = v546 + v6;
			color_field_[v547] = vec4u(bitcast<u32>(v17), bitcast<u32>(v16), bitcast<u32>(v15), bitcast<u32>(v14));
		}
	}
}
